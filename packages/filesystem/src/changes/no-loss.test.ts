// Three servers and a plain writer work on one folder, with undos and kills. The seed fixes what each does.
// The timing is left to the machine, and the result must hold for any.
import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, scratchDir } from '@plugboard/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bin, edit, farDir, findId, hasSecondFilesystem, readTree, SEED, withServer } from '../../test/serve.ts';

const CALLS_PER_SERVER = 150;
const FOLDERS = ['work/a', 'work/b', 'work/a/c'];
const folder = fc.constantFrom(...FOLDERS);
const file = fc.tuple(folder, fc.constantFrom('x', 'y')).map((names) => names.join('/'));
const place = fc.oneof(folder, file);
const turn = fc.record({
  action: fc.constantFrom(
    'write',
    'append',
    'edit',
    'log',
    'log',
    'own',
    'move',
    'copy',
    'delete',
    'undo',
    'undo',
    'redo',
  ),
  file,
  place,
  other: place,
  killAfterMs: fc.oneof({ arbitrary: fc.constant(undefined), weight: 29 }, { arbitrary: fc.nat(6), weight: 1 }),
});

/**
 * `log` is edited and appended to but never undone, so all that it was given must be in the file itself. A bare undo
 * therefore follows only a write to the server's own file, which no other server can have undone first.
 */
function chooseCall({ action, file, place, other }, token, ownFile, redoId) {
  return {
    write: ['write_file', { path: file, content: `top\n${token}` }],
    append: ['append_file', { path: file, content: token }],
    edit: ['edit_file', edit(file, 'top\n', `top\n${token}`)],
    log: ['edit_file', edit('log', 'top\n', `top\n${token}`)],
    own: ['write_file', { path: ownFile, content: token }],
    undoLast: ['undo', {}],
    move: ['move_file', { source: place, destination: other }],
    copy: ['copy_file', { source: place, destination: other }],
    delete: ['delete_file', { path: place }],
    undo: ['undo', { path: place }],
    redo: ['undo', redoId ? { id: redoId } : { path: 'work' }],
  }[action];
}

async function runServer(launch, number, tally) {
  let server = await connect(launch);
  let memory = {};
  try {
    for (const [index, drawn] of fc.sample(turn, { seed: SEED + number, numRuns: CALLS_PER_SERVER }).entries()) {
      const token = `<server ${number} call ${index}>\n`;
      const next = memory.wroteOwn ? { ...drawn, action: 'undoLast' } : drawn;
      const [tool, input] = chooseCall(next, token, `own-${number}`, memory.redoId);
      const calling = server.call(tool, input).catch(() => ({ isError: true, text: 'killed' }));
      if (next.killAfterMs !== undefined) {
        await sleep(next.killAfterMs);
        process.kill(server.pid, 'SIGKILL');
      }
      const { isError, text } = await calling;
      if (text.includes('Unexpected')) tally.crashes.push(text);
      if (!isError) tally.tools.add(tool);
      if (!isError && ['write', 'append', 'edit', 'own'].includes(next.action)) tally.anywhere.push(token);
      if (!isError && next.action === 'log') tally.inLog.push(token);
      const wroteOwn = !isError && next.action === 'own';
      memory = { wroteOwn, redoId: !isError && tool === 'undo' ? findId(text) : memory.redoId };
      if (next.killAfterMs === undefined) continue;
      await server.close();
      server = await connect(launch);
      memory = {};
      tally.kills++;
    }
  } finally {
    await server.close();
  }
}

async function runPlainWriter(root, tally, signal) {
  for (let index = 0; !signal.aborted; index++) {
    const token = `<plain ${index}>\n`;
    if (index % 4 === 3) {
      appendFileSync(join(root, 'log'), token);
      tally.inLog.push(token);
    } else {
      try {
        writeFileSync(join(root, FOLDERS[index % 4], `plain-${index}`), token, { flag: 'wx' });
        tally.anywhere.push(token);
      } catch {
        // The folder is not there at the moment.
      }
    }
    await sleep(15);
  }
}

it.for([
  ['the same filesystem', scratchDir],
  ['another filesystem', farDir],
])(
  'loses nothing that was acknowledged, with the history on %s',
  { timeout: 180_000 },
  async ([, makeState], { skip }) => {
    skip(makeState === farDir && !hasSecondFilesystem);
    const [root, state] = [scratchDir({ log: 'top\n', 'work/a/x': 'top\n' }), makeState()];
    const launch = { bin, args: [root, '--approve', 'none'], env: { PLUGBOARD_STATE_DIR: state } };
    const tally = { anywhere: [], inLog: [], crashes: [], tools: new Set(), kills: 0 };
    const stop = new AbortController();
    const writing = runPlainWriter(root, tally, stop.signal);
    await Promise.all([0, 1, 2].map((number) => runServer(launch, number, tally))).finally(() => stop.abort());
    await writing;
    await withServer(launch, (server) => server.text('create_directory', { path: 'last' }));

    const files = readTree(root);
    // What was written is in the history too, for diffs. Only what was replaced or removed counts here.
    const kept = Object.entries(readTree(join(state, 'filesystem-undo'))).filter(([name]) => !name.endsWith('.new'));
    const everything = [...Object.values(files), ...kept.map(([, text]) => text)].join('');
    expect({
      lost: tally.anywhere.filter((token) => !everything.includes(token)),
      lostFromLog: tally.inLog.filter((token) => !files.log.includes(token)),
      temporaries: readdirSync(root, { recursive: true }).filter((name) => name.includes('.plugboard-')),
      crashes: tally.crashes,
    }).toEqual({ lost: [], lostFromLog: [], temporaries: [], crashes: [] });
    expect(readdirSync(join(state, 'filesystem-undo/pending'))).toEqual([]);
    expect(tally.kills).toBeGreaterThan(5);
    expect([...tally.tools]).toEqual(expect.arrayContaining(['write_file', 'append_file', 'delete_file', 'undo']));
  },
);
