import { type AuditRecord, columns, count } from '@plugboard/core';

type Counts = Record<string, number>;
type Start = Extract<AuditRecord, { event: 'start' }>;

export interface ServerSummary {
  starts: number;
  lastStart?: Start;
  calls: number;
  byTool: Counts;
  byClient: Counts;
  byCaller: Counts;
  outcomes: Counts;
  approvals: Counts;
  /** Writes that were begun, with no record of how they ended. */
  unfinished: AuditRecord[];
}

// The keys are names that clients chose, so they must not meet a prototype.
const counts = (): Counts => Object.create(null);

function add(tally: Counts, key: string | undefined): void {
  if (key) tally[key] = (tally[key] ?? 0) + 1;
}

export function include(summaries: Map<string, ServerSummary>, record: AuditRecord): void {
  const summary = summaries.get(record.server) ?? {
    starts: 0,
    calls: 0,
    byTool: counts(),
    byClient: counts(),
    byCaller: counts(),
    outcomes: counts(),
    approvals: counts(),
    unfinished: [],
  };
  summaries.set(record.server, summary);
  if (record.event === 'start') {
    summary.starts += 1;
    summary.lastStart = record;
  } else if (record.event === 'write') summary.unfinished.push(record);
  else {
    summary.unfinished = summary.unfinished.filter(
      (write) => !(write.pid === record.pid && 'id' in write && write.id === record.id),
    );
    // Asking ends one round of a call; the call is counted when it really ends.
    add(summary.approvals, record.approval === 'not_needed' ? undefined : record.approval);
    if (record.outcome === 'asked') return;
    summary.calls += 1;
    add(summary.byTool, record.method === 'tools/call' ? record.name : record.method);
    add(summary.byClient, record.client ?? 'unnamed');
    add(summary.byCaller, record.caller);
    add(summary.outcomes, record.outcome);
  }
}

function listed(tally: Counts): string {
  return Object.entries(tally)
    .sort(([, a], [, b]) => b - a)
    .map(([name, amount]) => `${name} ×${amount}`)
    .join(', ');
}

export function describeSummary(server: string, summary: ServerSummary): string {
  const { starts, lastStart, calls, unfinished } = summary;
  const rows: [string, string][] = [
    [
      'last start',
      lastStart
        ? `${lastStart.time}, version ${lastStart.version}, ${lastStart.transport}, --approve ${lastStart.approve}`
        : '',
    ],
    ['tools', lastStart?.tools.join(', ') ?? ''],
    ['resources', lastStart?.resources.join(', ') ?? ''],
    ['prompts', lastStart?.prompts.join(', ') ?? ''],
    ['calls', listed(summary.byTool)],
    ['clients', listed(summary.byClient)],
    ['callers', listed(summary.byCaller)],
    ['outcomes', listed(summary.outcomes)],
    ['approvals', listed(summary.approvals)],
    ['unfinished', unfinished.map(describeRecord).join('; ')],
  ];
  return `${server}: ${count(starts, 'start')}, ${count(calls, 'call')}\n${columns(rows.filter(([, text]) => text))}`;
}

export function describeRecord(record: AuditRecord): string {
  if (record.event === 'start') return `${record.time} ${record.server} started`;
  const { time, server, client, caller, name, method, outcome, approval, ms, error } = record;
  const details = [outcome ?? 'writing', approval, ms === undefined ? undefined : `${ms} ms`, error]
    .filter(Boolean)
    .join(', ');
  return `${time} ${server} ${caller} (${client ?? 'unnamed'}) ${name ?? method} ${JSON.stringify(record.arguments ?? {})}: ${details}`.replaceAll(
    '\n',
    ' ',
  );
}
