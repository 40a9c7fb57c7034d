import { count, maskSecretShapes, oneLine } from '@plugboard/core';
import type { Catalog } from '../catalog/catalog.ts';
import { PostgresError } from '../protocol/driver.ts';
import { buildSlowQueryCheck, type Check, CHECKS } from './checks.ts';
import type { CheckName } from './names.ts';

const MOST_IN_SUMMARY = 10;

interface Visibility {
  statementsSchema: string | null;
  seesAllSessions: boolean;
  countsActivity: boolean;
  isStandby: boolean;
  hiddenSequences: number;
}

interface CheckResult extends Check {
  findings: { finding: string; fix: string }[];
  error?: string;
}

export interface HealthReport {
  findingCount: number;
  lines: string[];
}

const VISIBILITY = `select (select extnamespace::regnamespace::text from pg_extension where extname = 'pg_stat_statements') as "statementsSchema",
  pg_has_role('pg_read_all_stats', 'usage') as "seesAllSessions", current_setting('track_counts')::boolean as "countsActivity",
  pg_is_in_recovery() as "isStandby",
  (select count(*) from pg_sequence where not has_sequence_privilege(seqrelid, 'select, usage')) as "hiddenSequences"`;

function listBlindSpots(visibility: Visibility, only?: CheckName): string[] {
  const { statementsSchema, seesAllSessions, countsActivity, isStandby, hiddenSequences } = visibility;
  const isWanted = (...groups: CheckName[]): boolean => !only || groups.includes(only);
  const spots: string[] = [];
  if (!statementsSchema && isWanted('queries')) {
    spots.push(
      'past slow queries. Add pg_stat_statements to shared_preload_libraries, then: CREATE EXTENSION pg_stat_statements;',
    );
  }
  if (!seesAllSessions && isWanted('queries', 'locks')) {
    spots.push("other roles' sessions and queries. GRANT pg_read_all_stats to this login.");
  }
  if (isWanted('indexes', 'vacuum')) {
    if (!countsActivity) spots.push('index use and dead rows, because track_counts is off.');
    if (isStandby) spots.push("the primary's index use and dead rows, because this is a standby.");
  }
  if (hiddenSequences > 0 && isWanted('sequences')) {
    spots.push(`${count(hiddenSequences, 'sequence')}. GRANT SELECT on them to this login.`);
  }
  return spots;
}

async function runCheck(catalog: Catalog, check: Check): Promise<CheckResult> {
  try {
    return { ...check, findings: await catalog(check.sql) };
  } catch (error) {
    // One check that the server refuses must not hide the others.
    if (!(error instanceof PostgresError)) throw error;
    return { ...check, findings: [], error: error.message };
  }
}

function formatFindings({ title, group, findings }: CheckResult, most: number): string[] {
  if (findings.length === 0) return [];
  const lines = findings.slice(0, most).map(({ finding, fix }) => `- ${oneLine(maskSecretShapes(finding))}\n  ${fix}`);
  if (findings.length > most) lines.push(`- ${findings.length - most} more: call with check="${group}".`);
  return [`${title}:`, ...lines];
}

export async function reportHealth(catalog: Catalog, only?: CheckName): Promise<HealthReport> {
  const [visibility] = (await catalog<Visibility>(VISIBILITY)) as [Visibility];
  const { statementsSchema, countsActivity } = visibility;
  const available = statementsSchema ? [buildSlowQueryCheck(statementsSchema), ...CHECKS] : CHECKS;
  const checks = available.filter(
    ({ group, needsCounts }) => (!only || group === only) && (countsActivity || !needsCounts),
  );
  const results = await Promise.all(checks.map((check) => runCheck(catalog, check)));

  const failed = results.filter(({ error }) => error).map(({ title, error }) => `${title.toLowerCase()}: ${error}`);
  const passed = results.filter(({ findings, error }) => findings.length === 0 && !error);
  const lines = [
    ...[...listBlindSpots(visibility, only), ...failed].map((text) => `Could not see ${text}`),
    ...(passed.length > 0 ? [`None found: ${passed.map(({ title }) => title.toLowerCase()).join(', ')}.`] : []),
    ...results.flatMap((result) => formatFindings(result, only ? Infinity : MOST_IN_SUMMARY)),
  ];
  return { findingCount: results.flatMap(({ findings }) => findings).length, lines };
}
