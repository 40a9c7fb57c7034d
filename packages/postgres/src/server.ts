import { count, defineServer, InvalidInput, log, type Startup, wholeNumber } from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import { exploreDatabase, tuneQuery } from './prompts.ts';
import { table } from './resources.ts';
import { chooseSource, NO_SOURCE } from './source.ts';
import { checkHealth } from './tools/check-health.ts';
import { describeSchema } from './tools/describe-schema.ts';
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

const listed = (values: string[]): string[] => values.flatMap((value) => value.split(',')).map((name) => name.trim());

export const server = defineServer({
  name: 'plugboard-postgres',
  version: manifest.version,
  description: manifest.description,
  instructions: 'Read-only PostgreSQL. Start with describe_schema.',
  usage: '[url | dump.sql…]',
  options: OPTIONS,
  environment: {
    DATABASE_URL: 'The database, if no argument gives one',
    'PGHOST, PGPASSWORD, …': 'As psql reads them, with ~/.pgpass and ~/.pg_service.conf',
  },
  configure(startup: Startup<typeof OPTIONS>) {
    const { options, conceal, backend } = startup;
    const timeoutMs = wholeNumber('query-timeout', options['query-timeout'] ?? '30', 1, 86_400) * 1000;
    const source = chooseSource(startup);
    if (!source) log(NO_SOURCE);
    const postgres = backend(
      async () => {
        if (!source) throw new InvalidInput(NO_SOURCE);
        const { Postgres } = await import('./postgres.ts');
        return Postgres.open({ source, timeoutMs, conceal, allowed: listed(options.allow) });
      },
      (opened) => opened.close(),
    );
    return { postgres };
  },
  async check({ postgres }) {
    const [opened, { signal }] = [await postgres(), new AbortController()];
    const summary = await opened.summary(signal);
    return `${summary}; ${count((await opened.relations(signal)).length, 'table or view', 'tables and views')}`;
  },
  async print(options, { postgres }) {
    const targets = listed(options['print-role']);
    return targets.length > 0 ? (await postgres()).role(targets, new AbortController().signal) : undefined;
  },
  tools: [queryDb, describeSchema, describeTable, explainQuery, checkHealth],
  resources: [table],
  prompts: [exploreDatabase, tuneQuery],
});
