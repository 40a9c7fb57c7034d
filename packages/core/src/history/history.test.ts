import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { History } from './history.ts';

const anything = () => true;
const summaries = (entries) => [...entries].map(({ change }) => change.summary);

async function record(history, summary, { keptBytes = 0, state = 'made', ...more } = {}) {
  const entry = await history.begin({ caller: 'me', summary, ...more }, { copies: new Map(), keptBytes });
  entry.settle(state);
  return entry;
}

test('a change is pending until it is settled, and keeps its id and its copies', async () => {
  const folder = join(scratchDir(), 'not/made/yet');
  const copies = new Map([['old', Buffer.from('bytes')]]);
  const entry = await new History(folder).begin({ caller: 'me', summary: 'one' }, { copies, keptBytes: 5 });
  const other = new History(folder);
  expect(summaries(other.pending())).toEqual(['one']);
  entry.settle('made');
  expect(other.pending()).toEqual([]);
  expect(readFileSync(other.require(entry.id, 'me', anything).copyPath('old'), 'utf8')).toBe('bytes');
  expect(() => other.require(entry.id, 'you', anything)).toThrow('no change of yours');
  expect(() => other.require(entry.id, 'me', () => false)).toThrow('no change of yours');
  await entry.drop();
  expect(readdirSync(folder)).toEqual(['pending']);
});

test("the latest change is the connection's own, else the caller's, and never an undo or what is undone", async () => {
  const history = new History(scratchDir());
  await record(history, 'own', { connection: 'a' });
  await record(history, 'other chat', { connection: 'b' });
  const undone = await record(history, 'undone', { connection: 'a', state: 'undone' });
  await record(history, 'undo', { connection: 'a', undoes: undone.id });
  await record(history, 'other caller', { connection: 'a', caller: 'you' });
  const found = ['a', 'c', undefined].map((connection) => history.latest({ caller: 'me', connection }, anything));
  expect(found.map(({ entry, isOwn }) => [entry.change.summary, isOwn])).toEqual([
    ['own', true],
    ['other chat', false],
    ['other chat', false],
  ]);
});

test('eviction is planned without changing anything, and passes over what is spared', async () => {
  const history = new History(scratchDir());
  const largest = await record(history, 'largest', { keptBytes: LIMITS.historyBytes / 2 });
  await record(history, 'large', { keptBytes: (LIMITS.historyBytes * 3) / 8 });
  const keptBytes = LIMITS.historyBytes / 4;
  expect(summaries(history.planEviction(keptBytes).recent)).toEqual(['largest']);
  const eviction = history.planEviction(keptBytes, [largest.name]);
  expect(summaries(eviction.recent)).toEqual(['large']);
  await history.begin({ caller: 'me', summary: 'new' }, { copies: new Map(), keptBytes, eviction });
  expect(summaries(history.entries())).toEqual(['new', 'largest']);
});

test('a pending change that nobody mends goes at the age limit', async () => {
  const name = `${(Date.now() - (LIMITS.historyDays + 1) * 86_400_000) * 1000}-1-0`;
  const history = new History(scratchDir({ [`pending/${name}/unfinished.json`]: '{"format":2,"summary":"old"}' }));
  expect(summaries(history.pending())).toEqual(['old']);
  expect(await history.sweepPending()).toEqual([]);
});
