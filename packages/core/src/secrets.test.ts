import { expect, test } from 'vitest';
import { redact } from './secrets.ts';

test.each([
  ['postgres://me:pa/ss@db/x', 'postgres://me:[redacted]@db/x'],
  ['postgres://me:p@ss@db/x', 'postgres://me:[redacted]@db/x'],
  ['postgres://me:1234@db/x', 'postgres://me:[redacted]@db/x'],
  ['https://0123456789abcdef0123@host/x', 'https://[redacted]@host/x'],
])('hides the secret in %s', (text, shown) => {
  expect(redact(text)).toBe(shown);
});

test.each(['http://host:8080/@scope/name', 'http://[::1]:8080/me@host', 'https://git@host/x', 'postgres://me@db/x'])(
  'leaves %s as it is',
  (text) => {
    expect(redact(text)).toBe(text);
  },
);
