import { expect, test } from 'vitest';
import { range } from '../../test/harness.ts';
import { cleanLine, LogExcerpt } from './log-excerpt.ts';

const word = (index) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const noise = (length) =>
  range(length).map((index) => (index % 20 ? `building ${word(index)}` : `WARN error in optional ${word(index)}`));
const EXIT = '##[error]Process completed with exit code 1.';

function excerptOf(lines) {
  const excerpt = new LogExcerpt();
  for (const line of lines) excerpt.add(line);
  return excerpt.format(4000);
}

test.each([
  ["src/a.ts(3,7): error TS2322: Type 'string' is not assignable"],
  ['error[E0308]: mismatched types', ' --> src/main.rs:4:18'],
  ['--- FAIL: TestTotal (0.00s)', '    cart_test.go:14: got 90, want 81'],
  ['Traceback (most recent call last):', '  File "a.py", line 2'],
  ["KeyError: 'price'"],
  ['E       assert 90 == 81'],
  ["cart.c:9:3: error: unknown type name 'flaot'"],
  ['[ERROR] CartTest.total:14 expected:<81> but was:<90>'],
  ['not ok 7 - applies the discount'],
  ['FATAL ERROR: JavaScript heap out of memory'],
])('finds %j in the middle of a noisy step', (...cause) => {
  const text = excerptOf(['##[group]Run make', ...noise(3000), ...cause, ...noise(3000), EXIT]);
  for (const line of cause) expect(text).toContain(line);
});

test('gives the end of the step when no line looks like an error, and nothing of the steps that passed', () => {
  const text = excerptOf([
    '##[group]Run a',
    'FAIL once',
    '##[group]Run b',
    'Formatting differs in a.ts',
    EXIT,
    '##[group]Run c',
    'FAIL later',
  ]);
  expect(text).toMatch(/3 Run b\n4 Formatting differs in a.ts\n5 ##\[error\]/);
  expect(text).not.toContain('FAIL');
});

test('cleans a line of its time, colours and progress', () => {
  expect(cleanLine('2026-01-05T10:00:00.1234567Z 10%\r\u001B[36;1m100%\u001B[0m\r')).toBe('100%');
});
