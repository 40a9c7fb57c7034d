import type { Result, Run } from '../judge.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Spells out what could move a terminal's cursor, reorder a page or break XML. */
export function makePrintable(text: string): string {
  return text.replace(
    /[^\P{Cc}\t\n]|[\p{Bidi_Control}\p{Cs}\uFFFE\uFFFF]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

/** For HTML and XML. */
export function escapeMarkup(text: string): string {
  return makePrintable(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');
}

export function labelRun({ transport, revision }: Run): string {
  return `${transport === 'both' ? 'stdio = http' : transport} ${revision.slice(0, 20)}`;
}

/** What was expected, sent and received, as plain lines. */
export function explainResult({ expects, level, section, findings = [], count = 0 }: Result): string[] {
  const shown = findings.flatMap(({ problem, step, sent, received }) => [
    `problem   ${problem}${step ? ` (step: ${step})` : ''}`,
    ...(sent ? [`sent      ${sent}`] : []),
    ...(received ? [`received  ${received}`] : []),
  ]);
  return [
    `expected  ${expects} (${level}; ${section})`,
    ...shown,
    ...(count > findings.length ? [`and ${count - findings.length} more`] : []),
  ];
}

export function tally(results: Result[]): Record<Result['status'], number> {
  const counts = { pass: 0, warn: 0, fail: 0, skip: 0 };
  for (const { status } of results) counts[status] += 1;
  return counts;
}

/** Each check that went wrong, once, with the runs in which it did. Failures come before warnings. */
export function groupProblems(runs: Run[]): { result: Result; title: string; where: string }[] {
  const wrong = new Map<string, { result: Result; labels: string[] }>();
  for (const run of runs) {
    for (const result of run.results.filter(({ findings }) => findings)) {
      const entry = wrong.get(result.id) ?? { result, labels: [] };
      wrong.set(result.id, { ...entry, labels: [...entry.labels, labelRun(run)] });
    }
  }
  return [...wrong.values()]
    .sort((a, b) => Number(b.result.status === 'fail') - Number(a.result.status === 'fail'))
    .map(({ result, labels }) => ({
      result,
      title: `${result.status.toUpperCase()} ${result.id}`,
      where: labels.join(', '),
    }));
}
