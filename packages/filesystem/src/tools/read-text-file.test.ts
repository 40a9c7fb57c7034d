import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { scratchDir } from '@plugboard/testkit';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { isPosix, numbered, SEED, serving, withServer } from '../../test/serve.ts';

const BUDGET = 400;
const fs = serving(
  { 'three.txt': '1\n2\n3\n', 'big.log': numbered(600_000), 'app.bin': Buffer.of(127, 69, 76, 70, 2, 1, 1, 0, 0, 0) },
  { args: ['--max-output', String(BUDGET)] },
);
const read = (path, window) => fs.text('read_text_file', { path, ...window });

it.each([
  ['three.txt', { tail: 1 }, '3'],
  ['three.txt', { tail: 9 }, '1\n2\n3'],
  ['three.txt', { startLine: 2 }, '2\n3\n'],
  ['big.log', { startLine: 500_000, head: 2 }, 'line 500000\nline 500001'],
  ['big.log', { tail: 2 }, 'line 599999\nline 600000'],
])('reads %s %j', async (path, window, text) => expect(await read(path, window)).toBe(text));

it('bounds a large file and gives the next call', async () => {
  expect(await read('big.log')).toMatch(
    /^line 1\n[^]*line (\d+)\n\[6\.\d+ MB more in the file. Next: read_text_file with {"path":"big.log","startLine":\d+}]$/,
  );
  const [, next] = /^\[Only the end fits.* with ({.*})]\nline \d+\n[^]*line 600000$/.exec(
    await read('big.log', { tail: 1000 }),
  );
  expect(await read('big.log', JSON.parse(next))).toMatch(/^line 599001\n/);
  expect(await fs.error('read_text_file', { path: 'three.txt', startLine: 4 })).toContain('has 3 lines');
});

it('gives any window of any text exactly, by following its notices', async () => {
  const line = fc.tuple(fc.constantFrom('a', 'é', '語', '😀', '\u0A00\u0100', ''), fc.constantFrom(0, 1, 40, 900));
  const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'utf-32le');
  const parts = [
    fc.array(line, { minLength: 1, maxLength: 12 }),
    encoding,
    fc.constantFrom('\n', '\r\n'),
    fc.nat(),
    fc.nat(6),
  ];
  const exact = fc.asyncProperty(...parts, async (specs, encoding, end, skip, head) => {
    const lines = specs.map(([character, times]) => character.repeat(times) + end);
    writeFileSync(fs.at('any.txt'), iconv.encode(lines.join(''), encoding, { addBOM: true }));
    const first = skip % lines.length;
    let [whole, window] = ['', { startLine: first + 1, head }];
    while (window) {
      const reply = await read('any.txt', window);
      const notice = /(?:\n\[The line goes on\. |\[)[\d.]+ \w+ more .* with ({.*})]$/.exec(reply);
      whole += reply.slice(0, notice?.index);
      window = notice && JSON.parse(notice[1]);
    }
    expect(whole).toBe(
      head
        ? lines
            .slice(first, first + head)
            .join('')
            .slice(0, -end.length)
        : lines.slice(first).join(''),
    );
    const last = lines.at(-1).slice(0, -end.length);
    expect((await read('any.txt', { tail: 1 })).slice(-100)).toBe(last.slice(-100));
  });
  await fc.assert(exact, { seed: SEED, numRuns: 80 });
});

it.each([
  ['latin1', 'café\n'],
  ['latin1', 'café'],
  ['utf-8', `${numbered(10)}\0after a crash\n`],
  ['latin1', 'Größe;Straße;Müller\n'],
  ['windows-1252', 'It’s “5 €” – naïve\n'],
  ['utf-16le', 'no mark, é\r\n'],
  ['utf-16be', 'no mark, é\r\n'],
  ['windows-1251', 'name = "Привет, мир! Это обычный текст на русском языке."\n'],
  ['shift_jis', '// これは日本語のコメントです。設定を読み込みます。\nint main() {}\n'],
  ['gb18030', '这是一个中文的文本文件，我们用它来测试。\n'],
  ['euc-kr', '이 파일은 한국어로 작성된 문서입니다.\n'],
])('reads %s: %s', async (encoding, text) => {
  writeFileSync(fs.at('encoded.txt'), iconv.encode(text, encoding));
  expect(await read('encoded.txt', { encoding })).toBe(text);
});

it('guesses nothing: bytes that are not UTF-8 show as such, with the remedy, or follow --encoding', async () => {
  const root = scratchDir({ gbk: iconv.encode('成功\n', 'gbk'), marked: '\uFEFF成功\n' });
  await withServer({ args: [root] }, async ({ text, error }) => {
    expect(await text('read_text_file', { path: 'gbk' })).toMatch(
      /^\uFFFD.*\n\n\[Some bytes are not valid utf-8.*"encoding"\]$/,
    );
    expect(await error('read_text_file', { path: 'gbk', encoding: 'chinese simple' })).toContain(
      'not a known encoding',
    );
  });
  await withServer({ args: [root, '--encoding', 'gbk'] }, async ({ text }) => {
    for (const path of ['gbk', 'marked']) expect(await text('read_text_file', { path, encoding: '' })).toBe('成功\n');
  });
});

it.each([
  ['gbk', iconv.encode('成功a'.repeat(300), 'gbk'), '成功a'.repeat(300)],
  [undefined, Buffer.from('caf\xE9 '.repeat(300), 'latin1'), 'caf\uFFFD '.repeat(300)],
])('pages a long line in %s with no byte lost or repeated', async (encoding, bytes, expected) => {
  writeFileSync(fs.at('line'), bytes);
  let whole = '';
  for (let next = { encoding }; next;) {
    const [text, ...notes] = (await read('line', next)).split('\n');
    whole += text;
    next = JSON.parse(/with ({.*})]$/m.exec(notes.join('\n'))?.[1] ?? 'null');
  }
  expect(whole).toBe(expected);
});

it('reads UTF-8 with a stray byte as UTF-8, and lines that end in CR as lines', async () => {
  writeFileSync(fs.at('odd.txt'), Buffer.concat([Buffer.from('déjà vu\r'), Buffer.of(0xff), Buffer.from('\rend')]));
  expect(await read('odd.txt', { head: 2 })).toMatch(/^déjà vu\r\uFFFD\n\[Some bytes are not valid utf-8/);
});

it('refuses what is not text', async () => {
  expect(await fs.error('read_text_file', { path: 'app.bin' })).toContain('binary file');
  expect(await fs.error('read_text_file', { path: '.' })).toContain('list_directory');
});

it.runIf(isPosix)('refuses a pipe at once, in every tool that would open it', async () => {
  execFileSync('mkfifo', [fs.at('pipe')]);
  for (const [tool, more] of [
    ['read_text_file'],
    ['read_media_file'],
    ['write_file', { content: '' }],
    ['search_text', { pattern: 'a' }],
  ]) {
    expect(await fs.error(tool, { path: 'pipe', ...more })).toContain('pipe, socket or device');
  }
  expect(await fs.error('copy_file', { source: 'pipe', destination: 'copy' })).toContain('pipe, socket or device');
});

it.each([
  ['url = https://mina:HUSH@example.com/a.git', true],
  [`url = https://ghp_${'a'.repeat(36)}@example.com/a.git`, true],
  ['extraheader = AUTHORIZATION: basic HUSH', true],
  ['url = https://mina@example.com:8443/a.git', false],
  ['url = git@example.com:a/b.git', false],
])('withholds a git config only if it holds a login: %s', (line, isWithheld) =>
  withServer({ args: [scratchDir({ '.git/config': `[remote "origin"]\n\t${line}\n` })] }, async (server) => {
    const { text } = await server.call('read_text_file', { path: '.git/config' });
    expect(text).toContain(isWithheld ? 'withheld as a secret' : line);
  }),
);
