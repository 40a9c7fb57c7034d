import { count } from '@plugboard/core';
import { listing, oneLine } from '../rows/listing.ts';
import type { Access } from '../rows/query.ts';
import { type Catalog, PostgresError } from '../wire/database.ts';
import { type Check, CHECKS, slowQueries } from './checks.ts';
import type { CheckName } from './names.ts';

const MOST_IN_SUMMARY = 10;

interface Visibility {
  statementsSchema: string | null;
  seesAllSessions: boolean;
  countsActivity: boolean;
  isStandby: boolean;
  hiddenSequences: number;
}

const VISIBILITY = `select (select extnamespace::regnamespace::text from pg_extension where extname = 'pg_stat_statements') as "statementsSchema",
  pg_has_role('pg_read_all_stats', 'usage') as "seesAllSessions", current_setting('track_counts')::boolean as "countsActivity",
  pg_is_in_recovery() as "isStandby",
  (select count(*) from pg_sequence where not has_sequence_privilege(seqrelid, 'select, usage')) as "hiddenSequences"`;

function blindSpots(visibility: Visibility, only?: CheckName): string[] {
  const { statementsSchema, seesAllSessions, countsActivity, isStandby, hiddenSequences } = visibility;
  const spots: [boolean, CheckName[], string][] = [
    [
      !statementsSchema,
      ['queries'],
      'past slow queries. Add pg_stat_statements to shared_preload_libraries, then: CREATE EXTENSION pg_stat_statements;',
    ],
    [
      !seesAllSessions,
      ['queries', 'locks'],
      "other roles' sessions and queries. GRANT pg_read_all_stats to this login.",
    ],
    [!countsActivity, ['indexes', 'vacuum'], 'index use and dead rows, because track_counts is off.'],
    [isStandby, ['indexes', 'vacuum'], "the primary's index use and dead rows, because this is a standby."],
    [hiddenSequences > 0, ['sequences'], `${count(hiddenSequences, 'sequence')}. GRANT SELECT on them to this login.`],
  ];
  return spots.filter(([applies, groups]) => applies && (!only || groups.includes(only))).map(([, , text]) => text);
}

async function run(
  { title, sql, group }: Check,
  most: number,
  catalog: Catalog,
): Promise<{ title: string; found: number; lines: string[]; unseen?: string }> {
  try {
    const rows = await catalog<{ finding: string; fix: string }>(sql);
    const lines = rows.slice(0, most).map(({ finding, fix }) => `- ${oneLine(finding)}\n  ${fix}`);
    if (rows.length > most) lines.push(`- ${rows.length - most} more: call with check="${group}".`);
    return { title, found: rows.length, lines: rows.length > 0 ? [`${title}:`, ...lines] : [] };
  } catch (error) {
    // One check that the server refuses must not hide the others.
    if (!(error instanceof PostgresError)) throw error;
    return { title, found: 0, lines: [], unseen: `${title.toLowerCase()}: ${error.message}` };
  }
}

export async function healthReport(
  { check, offset }: { check?: CheckName; offset?: number },
  { catalog, budget }: Access,
): Promise<string> {
  const [visibility] = (await catalog<Visibility>(VISIBILITY)) as [Visibility];
  const { statementsSchema, countsActivity } = visibility;
  const checks = [...(statementsSchema ? [slowQueries(statementsSchema)] : []), ...CHECKS].filter(
    ({ group, needsCounts }) => (!check || group === check) && (countsActivity || !needsCounts),
  );
  const results = await Promise.all(checks.map((one) => run(one, check ? Infinity : MOST_IN_SUMMARY, catalog)));
  const unseen = [...blindSpots(visibility, check), ...results.flatMap((result) => result.unseen ?? [])];
  const clear = results
    .filter((result) => result.found === 0 && !result.unseen)
    .map(({ title }) => title.toLowerCase());
  const lines = [
    ...unseen.map((text) => `Could not see ${text}`),
    ...(clear.length > 0 ? [`None found: ${clear.join(', ')}.`] : []),
    ...results.flatMap((result) => result.lines),
  ];
  const heading = `${count(
    results.reduce((sum, { found }) => sum + found, 0),
    'finding',
  )}. Any SQL is for a person to review and run.`;
  return listing(heading, lines, {
    offset,
    budget,
    next: (shown) => `${lines.length - shown} more: repeat with offset=${shown}.`,
  });
}
