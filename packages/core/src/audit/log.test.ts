import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { auditRecords, auditText, openLab } from '../../test/lab.ts';
import { auditFile } from './files.ts';
import { readAuditLog } from './read.ts';

const openIn = (stateDir, options) =>
  openLab({ ...options, env: { PLUGBOARD_STATE_DIR: stateDir, LAB_KEY: 'very-secret-lab-key' } });

function readAll(stateDir) {
  const found = { records: [], damaged: [] };
  for (const record of readAuditLog(stateDir, (place) => found.damaged.push(place))) found.records.push(record);
  return found;
}

test('it records the start and each call, privately', async () => {
  const stateDir = scratchDir();
  const { text, error } = await openIn(stateDir, { approve: true });
  await text('add', { amount: 1 });
  await error('echo', {});
  const call = { v: 1, time: expect.stringMatching(/Z$/), server: 'lab', client: 'testkit 1', caller: 'local' };
  expect(auditRecords(stateDir)).toMatchObject([
    {
      v: 1,
      event: 'start',
      server: 'lab',
      version: '1.2.3',
      tools: expect.arrayContaining(['add']),
      prompts: ['greet'],
    },
    { ...call, event: 'call', name: 'add', approval: 'asked', outcome: 'asked' },
    { ...call, event: 'write', name: 'add', approval: 'approved', arguments: { amount: 1 } },
    { ...call, event: 'call', name: 'add', approval: 'approved', outcome: 'ok', size: 5, ms: expect.any(Number) },
    { ...call, event: 'call', name: 'echo', outcome: 'invalid', error: 'Missing argument "text".' },
  ]);
  const modes = [join(stateDir, 'audit'), auditFile(join(stateDir, 'audit'), 1)].map(
    (path) => statSync(path).mode & 0o077,
  );
  expect(process.platform === 'win32' || modes.every((mode) => mode === 0)).toBe(true);
});

test('arguments are redacted and shortened', async () => {
  const stateDir = scratchDir();
  const { text } = await openIn(stateDir);
  const edits = [
    `${'x'.repeat(190)}very-secret-lab-key`,
    'API_KEY=hunter3',
    'password: "two hunter5 words"',
    "create role r password 'two hunter6'",
    'Authorization: Basic hunter7',
    'curl -H "X: Bearer hunter8hunter8"',
    '-----BEGIN OPENSSH PRIVATE KEY-----\nhunter9',
    'https://me:hunter4@host/',
    ...Array.from({ length: 500 }, () => 'y'.repeat(1000)),
  ];
  await text('echo', { text: 'a', password: 'hunter2', edits: edits.map((oldText) => ({ oldText })) });
  expect(auditText(stateDir)).not.toMatch(/very-secr|hunter/);
  expect(auditText(stateDir).length).toBeLessThan(10_000);
});

test('a write is on record before it is applied', async () => {
  const stateDir = scratchDir();
  const { call, text, pid } = await openIn(stateDir);
  const writing = call('nudge', { amount: 1, ms: 50_000 }).catch(() => {});
  await expect.poll(() => text('events')).toBe('applying');
  process.kill(pid, 'SIGKILL');
  await writing;
  expect(auditRecords(stateDir).filter(({ name }) => name === 'nudge')).toMatchObject([{ event: 'write' }]);
});

test('a log that cannot be written stops writes but not reads, until it is mended', async () => {
  const stateDir = scratchDir({ audit: 'a file in the way' });
  const { text, error } = await openIn(stateDir);
  expect(await error('nudge', { amount: 1 })).toContain('cannot be written');
  expect(await text('counter')).toBe('at 0');
  rmSync(join(stateDir, 'audit'));
  expect(await text('nudge', { amount: 1 })).toBe('now 1');
});

test('several processes rotate together, lose no record and keep ten files', async () => {
  const stateDir = scratchDir();
  const folder = join(stateDir, 'audit');
  mkdirSync(folder);
  for (let number = 1; number <= 10; number++) writeFileSync(auditFile(folder, number), '');
  truncateSync(auditFile(folder, 10), 10 * 1024 * 1024 - 20_000);
  const labs = await Promise.all([1, 2, 3].map(() => openIn(stateDir)));
  await Promise.all(labs.flatMap((lab) => Array.from({ length: 100 }, () => lab.text('counter'))));
  expect(readdirSync(folder)).toHaveLength(10);
  expect([1, 11].map((number) => existsSync(auditFile(folder, number)))).toEqual([false, true]);
  const lines = auditText(stateDir).replaceAll('\0', '').trim().split('\n');
  expect(lines.filter((line) => JSON.parse(line).event === 'call')).toHaveLength(300);
});

test('no amount of reading pushes out a write or an approval', async () => {
  const stateDir = scratchDir();
  const folder = join(stateDir, 'audit');
  const { text, call } = await openIn(stateDir, { approve: true });
  await text('add', { amount: 1 });
  const writes = readAll(stateDir).records.filter(({ name }) => name === 'add');
  await call('echo', { approval: 'approved' });
  for (let number = 1; number <= 25; number++) {
    truncateSync(auditFile(folder, number), 10 * 1024 * 1024);
    await text('counter');
  }
  const { records } = readAll(stateDir);
  expect(writes.map(({ approval }) => approval)).toEqual(['asked', 'approved', 'approved']);
  expect(records.filter(({ name }) => name !== 'counter')).toEqual(writes);
  expect(readdirSync(folder)).toHaveLength(11);
});

test('a log that release 0.1.0 wrote opens whole, and keeps its writes when it is retired', async () => {
  const released = readFileSync(join(import.meta.dirname, '../../test/audit-format-1.jsonl'), 'utf8');
  const written = released
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const stateDir = scratchDir({ 'audit/audit-000001.jsonl': released });
  expect(readAll(stateDir)).toEqual({ records: written, damaged: [] });
  writeFileSync(auditFile(join(stateDir, 'audit'), 11), '');
  await (await openIn(stateDir)).text('counter');
  const kept = readAll(stateDir).records.filter(({ server }) => server !== 'lab');
  expect(kept).toEqual(written.filter(({ approval }) => approval));
  expect(kept).toHaveLength(6);
});

test('--no-audit writes nothing', async () => {
  const stateDir = scratchDir();
  await (await openIn(stateDir, { args: ['--no-audit'] })).text('nudge', { amount: 1 });
  expect(readdirSync(stateDir)).toEqual(['store']);
});

test('the reader passes over a damaged line, and refuses a newer format', () => {
  const log = (text) => scratchDir({ 'audit/audit-000001.jsonl': text });
  const record = { v: 1, time: '2027-01-01T00:00:00.000Z', server: 'lab', event: 'start' };
  const whole = JSON.stringify(record);
  expect(readAll(log(`${whole}\n{"v":1,"ti\n\n{"v":1}\nnull\n${whole}\n`))).toEqual({
    records: [record, record],
    damaged: [2, 4, 5].map((line) => expect.stringMatching(`:${line}$`)),
  });
  expect(() => readAll(log('{"v":2}\n'))).toThrow('newer than this program');
});
