import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram, scratchDir } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { SAMPLE, withServer } from '../../test/serve.ts';

const DAY = { start: '2027-03-09', end: '2027-03-10', busy: false };
const hasAclTools = ['setfacl', 'setfattr'].every(findProgram);

function calendarFile({ isLinked }) {
  const path = join(scratchDir({ 'own.ics': SAMPLE }), 'own.ics');
  if (isLinked) fs.linkSync(path, join(scratchDir(), 'twin.ics'));
  return path;
}

/** Kills the server at its nth system call on a calendar file, halfway through if that call writes. */
const KILLER = join(
  scratchDir({
    'killer.cjs': `
      const fs = require('node:fs');
      const { writeSync, readlinkSync } = fs;
      let calls = 0;
      for (const name of ['writeSync', 'fsyncSync', 'renameSync', 'ftruncateSync']) {
        const real = fs[name];
        fs[name] = (file, ...rest) => {
          const path = typeof file === 'number' ? readlinkSync('/proc/self/fd/' + file) : file;
          if (!/\\.(ics|tmp)$/.test(path) || ++calls !== Number(process.env.KILL_AT)) return real(file, ...rest);
          if (name === 'writeSync') writeSync(file, rest[0], rest[1], rest[2] >> 1, rest[3]);
          process.kill(process.pid, 'SIGKILL');
        };
      }`,
  }),
  'killer.cjs',
);

describe.each([{ isLinked: false }, { isLinked: true }])('a file with a hard link: $isLinked', (kind) => {
  test.skipIf(!hasAclTools).each([
    ['its own ACL', (path) => execFileSync('setfacl', ['-m', 'u:1234:rw', path])],
    ["no ACL, under its folder's default one", (path) => execFileSync('setfacl', ['-dm', 'u:1234:rw', dirname(path)])],
  ])('keeps %s, its links and its attributes (needs setfacl and setfattr)', async (_name, share) => {
    const path = calendarFile(kind);
    fs.chmodSync(path, 0o600);
    share(path);
    execFileSync('setfattr', ['-n', 'user.tag', '-v', 'green', path]);
    const access = () => [
      execFileSync('getfattr', ['--absolute-names', '-dm', '-', path], { encoding: 'utf8' }).split('\n').sort(),
      fs.statSync(path).mode,
      fs.statSync(path).nlink,
    ];
    const before = access();
    await withServer([path], {}, (server) => server.text('create_event', { title: 'Added', ...DAY }));
    expect(fs.readFileSync(path, 'utf8')).toContain('Added');
    expect(access()).toEqual(before);
  });

  test.skipIf(process.platform !== 'linux')(
    'is whole and alone after a kill and the next write (needs Linux)',
    async () => {
      let killAt = 1;
      for (; ; killAt++) {
        const path = calendarFile(kind);
        const env = { PLUGBOARD_STATE_DIR: scratchDir() };
        const doomed = { env: { ...env, KILL_AT: String(killAt) }, nodeArgs: ['--require', KILLER] };
        const answer = await withServer([path], doomed, (server) =>
          server.call('create_event', { title: 'Interrupted', ...DAY }).catch(() => undefined),
        );
        if (answer) break;
        await withServer([path], { env }, (server) => server.text('create_event', { title: 'Next', ...DAY }));
        const added = /BEGIN:VEVENT(?:(?!BEGIN:VEVENT)[^])*?SUMMARY:Next[^]*?END:VEVENT\r?\n/;
        expect(fs.readFileSync(path, 'utf8').replace(added, ''), `call ${killAt}`).toBe(SAMPLE);
        expect(fs.readdirSync(dirname(path))).toEqual(['own.ics']);
      }
      expect(killAt).toBeGreaterThan(2);
    },
  );
});

test('a write sweeps away a record that a crash left half made', async () => {
  const state = scratchDir({ [`calendar-undo/pending/${Date.now() * 1000}-1-0/old`]: SAMPLE });
  await withServer([calendarFile({})], { env: { PLUGBOARD_STATE_DIR: state } }, (server) =>
    server.text('create_event', { title: 'Added', ...DAY }),
  );
  expect(fs.readdirSync(join(state, 'calendar-undo/pending'))).toEqual([]);
});
