import { type AuditRecord, InvalidInput, type OptionValues, readAuditLog, stateDir, z } from '@plugboard/core';
import { describeRecord, describeSummary, include, type ServerSummary } from '../audit-summary.ts';
import { defineCommand } from '../command.ts';
import { print, printJson, tell } from '../terminal.ts';

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000 };
const FAILURES = ['invalid', 'not_found', 'refused', 'conflict', 'unavailable', 'limit', 'crashed'];
const OUTCOMES = ['ok', 'dry_run', 'asked', 'cancelled', ...FAILURES, 'error'];

const OPTIONS = {
  server: { value: 'NAME', help: 'Only this server, such as filesystem' },
  tool: { value: 'NAME', help: 'Only calls of this tool' },
  client: { value: 'TEXT', help: 'Only calls from a client whose name holds this' },
  caller: { value: 'ID', help: 'Only calls by this caller, such as local or token:read' },
  outcome: { value: 'KIND', help: `Only ${OUTCOMES.join(', ')} (any failure)` },
  since: { value: 'WHEN', help: 'Only since 30m, 12h or 7d ago, or since a date such as 2027-01-31 (UTC)' },
  calls: { help: 'List the calls instead of summing them up' },
  json: { help: 'Print JSON; with --calls, one record a line' },
} as const;

const date = z.iso.date().or(z.iso.datetime({ offset: true, local: true }));

function parseSince(text: string): string {
  const [, amount, unit = ''] = /^(\d{1,5})([mhd])$/.exec(text) ?? [];
  if (amount) return new Date(Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0)).toISOString();
  // JavaScript would read a time with no offset as local, but the log is in UTC.
  if (date.safeParse(text).success) return new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text).toISOString();
  throw new InvalidInput(`--since takes 30m, 12h, 7d, 2027-01-31 or 2027-01-31T09:30, not "${text}".`);
}

function buildFilter({
  server,
  tool,
  client,
  caller,
  outcome,
  since,
}: OptionValues<typeof OPTIONS>): (record: AuditRecord) => boolean {
  if (outcome && !OUTCOMES.includes(outcome)) throw new InvalidInput(`--outcome takes one of ${OUTCOMES.join(', ')}.`);
  const earliest = since ? parseSince(since) : '';
  const outcomes = outcome === 'error' ? FAILURES : [outcome];
  return (record) => {
    if (record.time < earliest || (server && record.server !== server && record.server !== `plugboard-${server}`))
      return false;
    if (record.event === 'start') return !(tool || client || caller || outcome);
    const isClient = !client || Boolean(record.client?.toLowerCase().includes(client.toLowerCase()));
    return (
      isClient &&
      (!tool || record.name === tool) &&
      (!caller || record.caller === caller) &&
      (!outcome || (record.event === 'call' && outcomes.includes(record.outcome)))
    );
  };
}

export const audit = defineCommand({
  usage: '[--server NAME] [options]',
  description: "Show what Plugboard's servers have done, from their audit log",
  options: OPTIONS,
  mostPositionals: 0,
  async run(_none, options) {
    const isWanted = buildFilter(options);
    const summaries = new Map<string, ServerSummary>();
    let isEmpty = true;
    for (const record of readAuditLog(stateDir(), (place) => tell(`Passed over a damaged line at ${place}.`))) {
      if (!isWanted(record)) continue;
      isEmpty = false;
      if (!options.calls) include(summaries, record);
      else if (options.json) printJson(record);
      else print(describeRecord(record));
    }
    if (options.json && !options.calls) printJson(Object.fromEntries(summaries));
    if (options.json) return true;
    if (isEmpty) print(`The audit log in ${stateDir()} has no such records.`);
    else if (!options.calls) print([...summaries].map((entry) => describeSummary(...entry)).join('\n\n'));
    return true;
  },
});
