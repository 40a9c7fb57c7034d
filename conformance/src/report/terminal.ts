import colours from 'picocolors';
import type { Report, Result, Run } from '../judge.ts';
import { explainResult, makePrintable, groupProblems, labelRun, tally } from './text.ts';

const PAINT = { pass: colours.green, warn: colours.yellow, fail: colours.red, skip: colours.dim };

export interface Cell {
  text: string;
  status?: Result['status'];
}

/** Lines of cells in columns, each painted by its status. */
export function grid(rows: Cell[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.text.length ?? 0)));
  const paint = ({ text, status }: Cell, column: number): string =>
    (status ? PAINT[status](text) : text) + ' '.repeat((widths[column] ?? 0) - text.length);
  return rows.map((row) => row.map(paint).join('   ').trimEnd()).join('\n');
}

function summariseResults(results: Result[]): Cell {
  const { pass, warn, fail, skip } = tally(results);
  if (fail > 0) return { text: `FAIL ${fail}`, status: 'fail' };
  if (warn > 0) return { text: `warn ${warn}`, status: 'warn' };
  return pass > 0 ? { text: `pass ${pass}`, status: 'pass' } : { text: skip > 0 ? 'skipped' : '-', status: 'skip' };
}

function matrix(runs: Run[], rows: Cell[][]): string {
  const heading = (part: (run: Run) => string): Cell[] => [
    { text: '' },
    ...runs.map((run) => ({ text: makePrintable(part(run)) })),
  ];
  return grid([
    heading((run) => labelRun(run).replace(/ \S+$/, '')),
    heading(({ revision }) => revision.slice(0, 20)),
    ...rows,
  ]);
}

/** For one server, a row for each group of checks. For several, a row for each server. */
function overview(reports: Report[]): string {
  const runs = reports[0]?.runs ?? [];
  if (reports.length > 1)
    return matrix(
      runs,
      reports.map((report) => [
        { text: makePrintable(report.server) },
        ...report.runs.map(({ results }) => summariseResults(results)),
      ]),
    );
  const readGroup = ({ id }: Result): string => id.split('.')[0] ?? id;
  const groups = new Set(runs.flatMap(({ results }) => results.map(readGroup)));
  return matrix(
    runs,
    [...groups].map((group) => [
      { text: group },
      ...runs.map(({ results }) => summariseResults(results.filter((result) => readGroup(result) === group))),
    ]),
  );
}

function details({ server, runs }: Report): string[] {
  return groupProblems(runs).map(({ result, title, where }) => {
    const lines = explainResult(result).map((line) => `  ${makePrintable(line).replaceAll('\n', '\n            ')}`);
    return [`${PAINT[result.status](title)}  ${makePrintable(`${server}: ${where}`)}`, ...lines].join('\n');
  });
}

function skips({ runs }: Report): string[] {
  const byReason = new Map<string, Set<string>>();
  const add = (reason: string, what: string): unknown =>
    byReason.set(reason, (byReason.get(reason) ?? new Set()).add(what));
  for (const run of runs) {
    if (run.skipped) add(run.skipped, labelRun(run));
    for (const { id, reason } of run.results) if (reason) add(reason, id);
  }
  const lines = [...byReason].map(([reason, ids]) => `  ${[...ids].join(', ')}: ${reason}`);
  return lines.length > 0 ? [colours.dim(makePrintable(['Skipped', ...lines].join('\n')))] : [];
}

export function terminalReport(reports: Report[]): string {
  const { pass, warn, fail, skip } = tally(reports.flatMap(({ runs }) => runs.flatMap(({ results }) => results)));
  const only = reports.length === 1 ? reports[0] : undefined;
  const verdict = only ? `${makePrintable(only.server)} ${only.conforms ? 'conforms' : 'does not conform'}` : 'Checks';
  const summary = `${verdict}: ${pass} passed, ${fail} failed, ${warn} warned, ${skip} skipped.`;
  return [overview(reports), ...reports.flatMap(details), ...(only ? skips(only) : []), summary].join('\n\n');
}
