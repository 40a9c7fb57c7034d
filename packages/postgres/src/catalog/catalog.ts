import { USUAL_PLANNING, type Value } from '../protocol/batch.ts';
import { type Driver, parseJsonRows, runBatch } from '../protocol/driver.ts';

// Our own queries must not meet a user's function or operator of the same name. They find the login's
// search path in the setting plugboard.path.
const CATALOG_ONLY = `select pg_catalog.set_config('plugboard.path', pg_catalog.current_schemas(true)::pg_catalog.text, true),
  pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true), pg_catalog.set_config('jit', 'off', true),
  pg_catalog.set_config('lock_timeout', '2s', true)`;

/** Runs one of our own queries, which the guard does not see, and gives its rows as objects. */
export type Catalog = <Row>(sql: string, ...params: Value[]) => Promise<Row[]>;

export function openCatalog(driver: Driver, signal: AbortSignal): Catalog {
  return async (sql, ...params) => {
    const query = { sql: `select row_to_json(found.*) from (${sql}) found`, params };
    const results = await runBatch(driver, { steps: [USUAL_PLANNING, { sql: CATALOG_ONLY }, query] }, signal);
    return parseJsonRows(results.at(-1));
  };
}
