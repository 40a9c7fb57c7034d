import type { Catalog } from '../catalog/catalog.ts';
import { findRelation } from '../catalog/relations.ts';

const ROLE = 'plugboard_reader';

/** SQL that makes a login which can read these schemas and tables, and is granted nothing else. */
export async function writeRoleScript(catalog: Catalog, targets: string[]): Promise<string> {
  const [database] = await catalog<{ name: string }>('select quote_ident(current_database()) as name');
  const grants = new Set<string>();
  for (const target of targets) {
    const [schema] = await catalog<{ name: string; owners: string[] }>(
      `select quote_ident(nspname) as name, array(select distinct relowner::regrole::text from pg_class
        where relnamespace = n.oid union select quote_ident(current_user) order by 1) as owners
      from pg_namespace n where $1 in (nspname::text, quote_ident(nspname))`,
      target,
    );
    if (schema) {
      grants.add(`GRANT USAGE ON SCHEMA ${schema.name} TO ${ROLE};`);
      grants.add(`GRANT SELECT ON ALL TABLES IN SCHEMA ${schema.name} TO ${ROLE};`);
      for (const owner of schema.owners) {
        grants.add(
          `ALTER DEFAULT PRIVILEGES FOR ROLE ${owner} IN SCHEMA ${schema.name} GRANT SELECT ON TABLES TO ${ROLE};`,
        );
      }
    } else {
      const { qualified, quotedSchema } = await findRelation(catalog, target);
      grants.add(`GRANT USAGE ON SCHEMA ${quotedSchema} TO ${ROLE};`);
      grants.add(`GRANT SELECT ON ${qualified} TO ${ROLE};`);
    }
  }
  return [
    `-- Run this as an administrator, then set a password with psql's \\password ${ROLE}`,
    '-- The role also has whatever is granted to PUBLIC, and row security applies to it.',
    'BEGIN;',
    `CREATE ROLE ${ROLE} LOGIN NOSUPERUSER NOCREATEDB NOCREATEROLE NOREPLICATION NOBYPASSRLS;`,
    `ALTER ROLE ${ROLE} SET default_transaction_read_only = on;`,
    `GRANT CONNECT ON DATABASE ${database?.name} TO ${ROLE};`,
    ...grants,
    'COMMIT;',
    `-- To let check_health see other sessions and their queries: GRANT pg_read_all_stats TO ${ROLE};`,
  ].join('\n');
}
