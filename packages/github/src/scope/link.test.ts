import { expect, test } from 'vitest';
import { parseHost } from './host.ts';
import { parseLink } from './link.ts';

test.each([
  [' acme/shop ', {}],
  ['acme/shop#12', { number: 12 }],
  ['git@github.com:acme/shop.git', {}],
  ['https://www.github.com/acme/shop.git', {}],
  ['github.com/acme/shop/issues/12#issuecomment-5', { number: 12 }],
  ['https://github.com/acme/shop/pull/12/files?w=1#r77', { number: 12, thread: 77 }],
  ['https://github.com/acme/shop/actions/runs/5/job/6?pr=1', { run: 5, job: 6 }],
  ['https://github.com/acme/shop/compare/v1.0...fix/a', { base: 'v1.0', ref: 'fix/a' }],
  ['https://github.com/acme/shop/releases/tag/app%401.0', { tag: 'app@1.0' }],
  [
    'https://github.com/acme/shop/blob/main/caf%C3%A9%20100%.md#L3-L9',
    { refAndPath: 'main/café 100%.md', startLine: 3, endLine: 9 },
  ],
])('reads %s', (text, rest) => {
  expect(parseLink(text, 'github.com')).toEqual({ repo: 'acme/shop', ...rest });
});

test.each([
  'shop',
  'acme/..',
  '../shop',
  'acme/shop/../vault',
  'acme/shop?x=1',
  'acme/sh%6Fp',
  'acme/shop repo:a/b',
  'acme/ſhop',
  'https://example.com/acme/shop',
])('refuses %s', (text) => {
  expect(() => parseLink(text, 'github.com')).toThrow(/is not a repository|this server reaches github.com/);
});

test.each([
  [undefined, 'https://api.github.com', 'github.com'],
  ['https://github.com/', 'https://api.github.com', 'github.com'],
  ['https://acme.ghe.com', 'https://api.acme.ghe.com', 'acme.ghe.com'],
  ['https://api.acme.ghe.com', 'https://api.acme.ghe.com', 'acme.ghe.com'],
  ['git.example.com', 'https://git.example.com/api/v3', 'git.example.com'],
  ['https://git.example.com/api/v3/', 'https://git.example.com/api/v3', 'git.example.com'],
])('finds the API of %s', (address, api, web) => {
  expect(parseHost(address)).toEqual({ api, web });
});

test('a token never travels in the clear', () => {
  expect(() => parseHost('http://git.example.com')).toThrow('must use https');
});
