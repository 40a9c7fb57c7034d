import { defineServer, InvalidInput, log, type Startup, wholeNumber } from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import { listRelations } from './catalog/relations.ts';
import { exploreDatabase, tuneQuery } from './prompts.ts';
import { table } from './resources.ts';
import { chooseSource, NO_SOURCE } from './source/choose.ts';
import { checkHealth } from './tools/check-health.ts';
import { countRelations, describeSchema } from './tools/describe-schema.ts';
import { describeTable } from './tools/describe-table.ts';
import { explainQuery } from './tools/explain-query.ts';
import { queryDb } from './tools/query-db.ts';

const OPTIONS = {
  'query-timeout': { value: 'SECONDS', help: 'Time for one statement (default 30)' },
  allow: { value: 'NAME,…', multiple: true, help: 'Trust these functions, views or tables without judging them' },
  'print-role': {
    value: 'NAME,…',
    multiple: true,
    help: 'Print SQL for a login that reads only these schemas or tables',
  },
} as const;

const DESCRIBE_LOGIN = `select format('PostgreSQL %s, database %s, as %s', current_setting('server_version'), current_database(), current_user)
  || case when current_setting('is_superuser')::boolean and version() !~ 'PGlite' then ' (a superuser; --print-role makes a safer login)' else '' end as text`;

function splitNames(values: string[]): string[] {
  return values.flatMap((value) => value.split(',')).map((name) => name.trim());
}

export const server = defineServer({
  name: 'plugboard-postgres',
  version: manifest.version,
  description: manifest.description,
  instructions:
    'Query a PostgreSQL (Postgres) SQL database, read-only: look up and count records, see tables and columns, and find why it is slow. Start with describe_schema.',
  usage: '[url | dump.sql…]',
  options: OPTIONS,
  environment: {
    DATABASE_URL: 'The database, if no argument gives one',
    'PGHOST, PGPASSWORD, …': 'As psql reads them, with ~/.pgpass and ~/.pg_service.conf',
  },
  configure(startup: Startup<typeof OPTIONS>) {
    const { options, backend } = startup;
    const timeoutMs = wholeNumber('query-timeout', options['query-timeout'] ?? '30', 1, 86_400) * 1000;
    const source = chooseSource(startup);
    if (!source) log(NO_SOURCE);
    const open = backend(
      async () => {
        if (!source) throw new InvalidInput(NO_SOURCE);
        const { openSource } = await import('./source/open.ts');
        return openSource(source, timeoutMs, splitNames(options.allow));
      },
      (opened) => opened.close(),
    );
    return { openDatabase: async (signal: AbortSignal) => (await open()).use(signal) };
  },
  async check({ openDatabase }) {
    const { catalog } = await openDatabase(new AbortController().signal);
    const [login] = await catalog<{ text: string }>(DESCRIBE_LOGIN);
    return `${login?.text}; ${countRelations(await listRelations(catalog))}`;
  },
  async print(options, { openDatabase }) {
    const targets = splitNames(options['print-role']);
    if (targets.length === 0) return undefined;
    const { writeRoleScript } = await import('./schema/role.ts');
    const { catalog } = await openDatabase(new AbortController().signal);
    return writeRoleScript(catalog, targets);
  },
  tools: [queryDb, describeSchema, describeTable, explainQuery, checkHealth],
  resources: [table],
  prompts: [exploreDatabase, tuneQuery],
});
