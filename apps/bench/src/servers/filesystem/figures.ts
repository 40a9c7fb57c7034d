import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Answer, binOf, connect, type ConnectedServer, scratchDir, toolListTokens } from '@plugboard/testkit';
import { rgPath } from '@vscode/ripgrep';
import { alternate, readMemory, timed } from '../../measure.ts';
import type { Report } from '../../suite.ts';
import { FILES_PER_PACKAGE, flatFolder, logLine, makeLog, makeTree, NEEDLE, picture, source } from './data.ts';
import { type Caller, openLineClient } from '../../core/line-client.ts';

const require = createRequire(import.meta.url);

export const bin = binOf('packages/filesystem');
const officialBin = require.resolve('@modelcontextprotocol/server-filesystem/dist/index.js');
const PEER = 'official server';
const TREE_FILES = 50_000;
const PACKAGES = TREE_FILES / FILES_PER_PACKAGE;

type Pair<Side = Caller> = Record<'ours' | 'peer', Side>;

interface Race {
  label: string;
  tool: string;
  input(round: number): Record<string, unknown>;
  isRight(answer: Answer, round: number): boolean;
  ratio: number;
  rounds: number;
}

interface Node {
  children?: Node[];
  folded?: { files: number };
}

/** Ours gets a budget that holds the whole answer, so that both do the same work. */
async function withPair(root: string, use: (pair: Pair<ConnectedServer>) => Promise<void>): Promise<void> {
  const ours = await connect({ bin, args: [root, '--max-output', '1000000'] });
  const peer = await connect({ bin: officialBin, args: [root] });
  await use({ ours, peer }).finally(() => Promise.all([ours.close(), peer.close()]));
}

async function race(report: Report, pair: Pair, { label, tool, input, isRight, ratio, rounds }: Race): Promise<void> {
  let calls = 0;
  const side = (server: Caller) => async (): Promise<number> => {
    const round = calls++;
    const given = input(round);
    let answer!: Answer;
    const ms = await timed(async () => (answer = await server.call(tool, given)));
    assert.ok(!answer.isError && isRight(answer, round), `${label}: ${answer.text.slice(0, 300)}`);
    return ms;
  };
  const { ours, peer } = await alternate(
    { ours: side(pair.ours), peer: side(pair.peer) },
    { rounds, warmUp: Math.ceil(rounds / 4) },
  );
  report({ label, unit: 'ms', ours, peer: { name: PEER, value: peer }, target: { ratio } });
}

function filesIn(nodes: Node[]): number {
  return nodes.reduce((sum, { children, folded }) => sum + (children ? filesIn(children) : (folded?.files ?? 1)), 0);
}

function treeHolds(files: number): (answer: Answer) => boolean {
  return ({ content: [first] }) => first?.type === 'text' && filesIn(JSON.parse(first.text)) === files;
}

const hasLines = (lines: number) => (answer: Answer) => answer.text.split('\n').length === lines;

async function treeFigures(report: Report): Promise<void> {
  const path = makeTree(TREE_FILES);
  const pair = {
    ours: await openLineClient({ bin, args: [path] }),
    peer: await openLineClient({ bin: officialBin, args: [path] }),
  };
  try {
    const search = {
      tool: 'search_files',
      input: () => ({ path, pattern: '**/package.json' }),
      isRight: hasLines(PACKAGES),
    };
    await race(report, pair, { ...search, label: '`search_files`, 50,000 files', ratio: 20, rounds: 3 });
    const tree = { tool: 'directory_tree', input: () => ({ path }), isRight: treeHolds(TREE_FILES) };
    await race(report, pair, {
      ...tree,
      label: '`directory_tree`, 50,000 files (ours folded, with counts)',
      ratio: 3,
      rounds: 4,
    });
  } finally {
    await Promise.all([pair.ours.close(), pair.peer.close()]);
  }

  const server = await connect({ bin, args: [path] });
  const { ours, bare } = await alternate(
    {
      ours: () =>
        timed(async () => assert.match(await server.text('search_text', { pattern: NEEDLE }), /^500 matching lines/)),
      bare: () =>
        timed(async () => {
          const { stdout } = await promisify(execFile)(rgPath, ['--no-config', '--line-number', NEEDLE, path]);
          assert.equal(stdout.trimEnd().split('\n').length, PACKAGES);
        }),
    },
    { rounds: 7 },
  ).finally(() => server.close());
  report({
    label: '`search_text`, 50,000 files',
    unit: 'ms',
    ours,
    peer: { name: 'bare ripgrep', value: bare },
    target: { ratio: 0.67 },
  });
}

async function readFigures(report: Report, size: 'small' | 'large'): Promise<void> {
  const [lines, entries, bytes, rounds] = size === 'small' ? [50, 20, 2000, 200] : [20_000, 5000, 2_000_000, 9];
  const text = source(lines);
  const root = scratchDir({ 'code.ts': text, 'picture.png': picture(bytes), ...flatFolder('flat', entries) });
  const [file, folder] = [{ path: join(root, 'code.ts') }, { path: join(root, 'flat') }];
  const paths = Object.keys(flatFolder('flat', entries / 10));
  const image = picture(bytes).toString('base64');
  const reads: [string, Record<string, unknown>, Race['isRight']][] = [
    ['read_text_file', file, (answer) => answer.text === text],
    ['read_text_file', { ...file, head: lines / 5 }, hasLines(lines / 5)],
    ['read_text_file', { ...file, tail: lines / 5 }, (answer) => answer.text.includes(`value${lines - 1} `)],
    ['read_multiple_files', { paths }, (answer) => answer.text.split(':\ntext\n').length === paths.length + 1],
    [
      'read_media_file',
      { path: 'picture.png' },
      ({ content: [block] }) => block?.type === 'image' && block.data === image,
    ],
    ['list_directory', folder, hasLines(entries)],
    ['list_directory_with_sizes', folder, hasLines(entries + 3)],
    ['directory_tree', folder, treeHolds(entries)],
    ['search_files', { ...folder, pattern: '*.txt' }, hasLines(entries)],
    ['get_file_info', file, (answer) => answer.text.startsWith(`size: ${text.length}\n`)],
    ['list_allowed_directories', {}, (answer) => answer.text.endsWith(root)],
  ];
  await withPair(root, async (pair) => {
    for (const [tool, input, isRight] of size === 'small' ? reads : reads.slice(0, -2)) {
      const label = [`\`${tool}\``, ...['head', 'tail'].filter((name) => name in input), size].join(', ');
      await race(report, pair, { label, tool, input: () => input, isRight, ratio: 1, rounds });
    }
  });
}

/** What the disk alone asks for one flush. A write waits for two in a row: its undo copy's, then the file's. */
async function flushFigure(report: Report, content: string): Promise<void> {
  const path = join(scratchDir(), 'flushed');
  const bare = () => timed(async () => writeFileSync(path, content, { flush: true }));
  const { ours } = await alternate({ ours: bare }, { rounds: 200 });
  report({ label: 'One bare write of 2 KB with its flush, on this disk', unit: 'ms', ours });
}

async function writeFigures(report: Report): Promise<void> {
  const writeContent = (round: number): string => `// round ${round}\n${source(50)}`;
  const root = scratchDir({ 'code.ts': '' });
  const path = join(root, 'code.ts');
  const isRight = (_answer: Answer, round: number): boolean => readFileSync(path, 'utf8') === writeContent(round);
  await withPair(root, async (pair) => {
    const input = (round: number) => ({ path, content: writeContent(round) });
    await race(report, pair, {
      label: '`write_file`, 2 KB, with its undo copy and flushes (the peer has neither)',
      tool: 'write_file',
      input,
      isRight,
      ratio: 1 / 5,
      rounds: 200,
    });
    await flushFigure(report, writeContent(0));
    const [ours, value] = [await toolListTokens(pair.ours.client), await toolListTokens(pair.peer.client)];
    report({
      label: 'Tool list, 21 tools against 14',
      unit: 'tokens',
      ours,
      peer: { name: PEER, value },
      target: { atMost: 2000 },
    });
  });
}

async function logFigures(report: Report): Promise<void> {
  const root = scratchDir();
  const path = join(root, 'big.log');
  const lines = makeLog(path, 600);
  const server = await connect({ bin, args: [root] });
  try {
    const read = (window: object): Promise<string> => server.text('read_text_file', { path, ...window });
    for (const startLine of [1, lines / 2, lines - 99])
      assert.ok((await read({ startLine, head: 100 })).endsWith(logLine(startLine + 99)));
    assert.ok((await read({ tail: lines })).endsWith(logLine(lines)));
    const ms = await timed(async () =>
      assert.ok((await read({ startLine: 5_000_000 })).startsWith(logLine(5_000_000))),
    );
    report({ label: 'Line 5,000,000 of a 600 MB log', unit: 'ms', ours: ms });
    report({
      label: 'Peak memory, windows of a 600 MB log',
      unit: 'MB',
      ours: readMemory(server.pid, 'peak'),
      target: { atMost: 150 },
    });
  } finally {
    await server.close();
    rmSync(path);
  }
}

export async function figures(report: Report): Promise<void> {
  await readFigures(report, 'small');
  await readFigures(report, 'large');
  await writeFigures(report);
  await treeFigures(report);
  await logFigures(report);
}
