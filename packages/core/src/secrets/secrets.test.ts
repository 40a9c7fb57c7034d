import { expect, test } from 'vitest';
import { isSecretName, maskSecretAssignments } from './index.ts';
import { redact } from './redact.ts';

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

test.each([
  `glpat-${'a'.repeat(20)}`,
  `ghp_${'a'.repeat(36)}`,
  `sk_live_${'a'.repeat(24)}`,
  `eyJ${'a'.repeat(20)}.eyJ${'b'.repeat(20)}.${'c'.repeat(20)}`,
])('hides the token %s', (token) => {
  expect(redact(`got ${token} here`)).toBe('got [redacted] here');
});

test('a secret is known by its name, and a fact about one is not', () => {
  const secret =
    'privateKey cookie dsn SENTRY_DSN PGPASSWORD apikey X-Api-Key STRIPE_KEY KEY db_pass MYSQL_PWD password_hash SECRET_KEY_BASE Authorization accessTokens';
  const plain =
    'path key author GIT_AUTHOR_NAME keyword PWD passenger tokenizer secretary token_count password_changed_at sortKey';
  expect(secret.split(' ').filter((name) => !isSecretName(name))).toEqual([]);
  expect(plain.split(' ').filter(isSecretName)).toEqual([]);
});

test("what is assigned to a secret's name is masked, and nothing else", () => {
  expect(maskSecretAssignments('host=db password=a "privateKey": "b c" Cookie: d port: 5')).toBe(
    'host=db password=[redacted] "privateKey": [redacted] Cookie: [redacted] port: 5',
  );
});
