import { definePrompt, z } from '@plugboard/core';
import type { PostgresCall } from './context.ts';
import { mapWholeDatabase } from './tools/describe-schema.ts';

export const exploreDatabase = definePrompt({
  name: 'explore_database',
  description: 'Get to know the database, or answer a question from it.',
  input: z.object({ question: z.string().optional() }),
  needs: ['describe_schema', 'describe_table', 'query_db'],
  async get({ question }, { openDatabase, signal }: PostgresCall) {
    const task = question
      ? `Answer from the database, and show the SQL: ${question}`
      : 'Explain what this database holds and how its tables relate, and suggest questions it can answer.';
    const { catalog } = await openDatabase(signal);
    return mapWholeDatabase(
      catalog,
      `${task}\nCheck values with describe_table, and aggregate in SQL with query_db.\n`,
    );
  },
});

export const tuneQuery = definePrompt({
  name: 'tune_query',
  description: 'Find out why a query is slow, and what would make it fast.',
  input: z.object({ sql: z.string() }),
  needs: ['explain_query', 'describe_table'],
  get: ({ sql }) =>
    [
      'Make this query faster without changing its result:',
      sql,
      'Read its plan with explain_query, with analyze if it is safe to run. Look at the costly tables with describe_table.',
      "Try rewrites, and try indexes with explain_query's indexes. End with the SQL that I should run, and the cost before and after.",
    ].join('\n'),
});
