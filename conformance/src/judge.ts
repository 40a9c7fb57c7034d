import { CHECKS, OPENS, SAME_ON_BOTH } from './checks/all.ts';
import type { Finding, Inspection, Rule } from './checks/check.ts';
import { type Pair, pairUp } from './compare.ts';
import { type Era, REVISION } from './config.ts';
import { excerpt } from './json.ts';
import { findLastExchange, type Transcript } from './transcript.ts';

const FINDINGS_KEPT = 3;

export interface Result extends Rule {
  status: 'pass' | 'warn' | 'fail' | 'skip';
  /** Why it was skipped. */
  reason?: string;
  /** The first few things that were wrong, and how many there were. */
  findings?: { problem: string; step?: string; sent?: string; received?: string }[];
  count?: number;
}

/** One column of the matrix: a transport in an era, or the comparison of both transports. */
export interface Run {
  transport: Transcript['transport'] | 'both';
  era: Era;
  revision: string;
  /** Why it was not run. */
  skipped?: string;
  results: Result[];
  transcript?: Transcript['exchanges'];
  pairs?: Pair[];
}

export interface Report {
  server: string;
  conforms: boolean;
  strict: boolean;
  runs: Run[];
}

export interface JudgeOptions {
  /** Fail on warnings too. */
  strict?: boolean;
  /** A folder with the specification's schema.json files, each named after its revision. */
  schemas?: string;
}

function describe({ problem, exchange }: Finding): NonNullable<Result['findings']>[number] {
  if (!exchange) return { problem };
  const { step, sent, received, http } = exchange;
  const messages =
    received.length > 0
      ? received
          .slice(-3)
          .map((message) => excerpt(message))
          .join('\n')
      : (http?.body ?? 'nothing');
  return { problem, step, sent: excerpt(sent), received: `${http ? `HTTP ${http.status} ` : ''}${messages}` };
}

function judgeRule({ id, level, section, expects }: Rule, inspection: Inspection, { strict }: JudgeOptions): Result {
  const rule = { id, level, section, expects };
  if ('skip' in inspection) return { ...rule, status: 'skip', reason: inspection.skip };
  if (inspection.length === 0) return { ...rule, status: 'pass' };
  const status = level === 'must' || strict ? 'fail' : 'warn';
  return { ...rule, status, findings: inspection.slice(0, FINDINGS_KEPT).map(describe), count: inspection.length };
}

function judgeOne(transcript: Transcript, all: Transcript[], options: JudgeOptions): Run {
  const { transport, era, notOpened, exchanges, junk } = transcript;
  const run = {
    transport,
    era,
    revision: findLastExchange(transcript, 'open')?.revision ?? REVISION[era],
    transcript: exchanges,
  };
  if (notOpened) {
    const opensInOtherEra = all.some((other) => other.transport === transport && !other.notOpened);
    if (opensInOtherEra) return { ...run, skipped: `The server does not speak this era. ${notOpened}`, results: [] };
    const problem = `${notOpened}${junk[0] ? ` It printed ${JSON.stringify(junk[0])}` : ''}`;
    return { ...run, results: [judgeRule(OPENS, [{ problem, exchange: exchanges[0] }], options)] };
  }
  const applicable = CHECKS.filter(
    (check) => (check.era ?? era) === era && (check.transport ?? transport) === transport,
  );
  return {
    ...run,
    results: [
      judgeRule(OPENS, [], options),
      ...applicable.map((check) => judgeRule(check, check.inspect(transcript, options), options)),
    ],
  };
}

function compareEra(era: Era, all: Transcript[], options: JudgeOptions): Run[] {
  const [stdio, http] = (['stdio', 'http'] as const).map((transport) =>
    all.find((one) => one.era === era && one.transport === transport),
  );
  if (!stdio || !http || (stdio.notOpened && http.notOpened)) return [];
  const pairs = pairUp(stdio, http);
  const differing = pairs.filter(({ difference }) => difference);
  const result = judgeRule(
    SAME_ON_BOTH,
    differing.map(({ difference = '' }) => ({ problem: difference })),
    options,
  );
  const [first] = differing;
  if (first) result.findings = [{ problem: String(first.difference), step: first.step, sent: excerpt(first.sent) }];
  return [{ transport: 'both', era, revision: REVISION[era], results: [result], pairs }];
}

/** Runs every check on a server's transcripts, and compares its transports. */
export function judge(server: string, transcripts: Transcript[], options: JudgeOptions = {}): Report {
  const runs = [
    ...transcripts.map((transcript) => judgeOne(transcript, transcripts, options)),
    ...(['legacy', 'modern'] as const).flatMap((era) => compareEra(era, transcripts, options)),
  ];
  const conforms = runs.every(({ results }) => results.every(({ status }) => status !== 'fail'));
  return { server, conforms, strict: options.strict ?? false, runs };
}
