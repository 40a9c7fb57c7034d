import { binOf, connect, type Connected, type ConnectedServer } from '@plugboard/testkit';
import { afterAll, afterEach, beforeEach, expect, onTestFinished } from 'vitest';
import { seedShop } from '../sample/shop.ts';
import { startMock, TOKEN } from './mock.ts';

export const BIN = binOf('packages/github');

/** A PATH with no gh on it, so that no test can pick up a real login. */
export const NO_LOGIN = { PATH: '/nonexistent' };

/** One mock and one server for a file's tests. Each test starts from the sample, and its traffic must be valid. */
export async function useShop(args = ['acme/shop']) {
  const mock = await startMock();
  const start = (own: string[], options = {}) =>
    connect({
      bin: BIN,
      args: ['--api-url', mock.url, '--write-gap', '0', ...own],
      env: { GITHUB_TOKEN: TOKEN },
      approve: true,
      ...options,
    });
  const github = await start(args);
  const pull = { number: 0, sha: '' };
  beforeEach(async () => {
    mock.reset();
    github.asked.length = 0;
    Object.assign(pull, await seedShop(mock));
  });
  afterEach(() => expect(mock.violations.splice(0)).toEqual([]));
  afterAll(() => github.close().finally(mock.close));
  return {
    mock,
    github,
    pull,
    writes: () => mock.seen.filter(({ method }) => method !== 'GET'),
    /** Another server on the same mock, for this test alone. */
    async another(own: string[], options = {}): Promise<ConnectedServer> {
      const server = await start(own, options);
      onTestFinished(server.close);
      return server;
    },
  };
}

/** The cursor in a reply's closing notice. */
export const findCursor = (text: string): string | undefined => /"cursor":"([^"]*)"\}\]$/.exec(text)?.[1];

/** Every reply to a call, following its cursors. */
export async function allPages(github: Connected, tool: string, input: object): Promise<string[]> {
  const pages = [];
  let cursor;
  do {
    pages.push(await github.text(tool, { ...input, cursor }));
    cursor = findCursor(pages.at(-1) ?? '');
  } while (cursor);
  return pages;
}

/** The contents of a reply's untrusted blocks. */
export const blocksOf = (text: string): string[] =>
  [...text.matchAll(/<untrusted-(\d+)>\n([^]*?)\n<\/untrusted-\1>/g)].map((match) => match[2]);

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);
