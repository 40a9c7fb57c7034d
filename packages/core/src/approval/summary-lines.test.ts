import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { layOutSummary } from './summary-lines.ts';

const LINK = 'http://127.0.0.1:54321/0123456789abcdef';

test('any summary fits three lines of 100 columns, with the whole link', () => {
  const text = fc
    .tuple(fc.constantFrom('a', '語', '😀', 'e\u0301'), fc.constantFrom(1, 30, 55, 99, 3000))
    .map(([one, times]) => one.repeat(times));
  const fits = fc.property(text, text, text, (what, where, risk) => {
    const lines = layOutSummary({ what, where, risk }, LINK);
    expect(lines).toHaveLength(3);
    expect(lines.filter((line) => stringWidth(line) > 100 || !line.isWellFormed())).toEqual([]);
    expect(lines[2].endsWith(LINK)).toBe(true);
  });
  fc.assert(fits, { seed: 1 });
});

test('a long path keeps its name, and the risk is never crowded out', () => {
  const summary = {
    what: 'Replace a file (+1 −1 lines)',
    where: `/home/${'deep/'.repeat(40)}.bashrc`,
    risk: 'The shell runs it',
  };
  const [what, where, last] = layOutSummary(summary, LINK);
  expect([what, last]).toEqual([summary.what, `The shell runs it · See all: ${LINK}`]);
  expect(where).toMatch(/^\/home\/deep.*….*deep\/\.bashrc$/);
});
