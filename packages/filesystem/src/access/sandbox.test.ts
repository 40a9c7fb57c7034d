import { generateKeyPairSync } from 'node:crypto';
import { chmodSync, existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { connect, scratchDir } from '@plugboard/testkit';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { bin, edit, isPosix, SEED, serving, snapshot, unprivileged, withServer } from '../../test/serve.ts';

/** Every way to reach a path. */
const callsOn = (path) => [
  ...[
    'read_text_file',
    'read_media_file',
    'get_file_info',
    'list_directory',
    'list_directory_with_sizes',
    'directory_tree',
  ].map((tool) => [tool, { path }]),
  ['read_multiple_files', { paths: [path] }],
  ['search_files', { path, pattern: '**' }],
  ['search_text', { path, pattern: 'HUSH|BEGIN', includeIgnored: true }],
  ['edit_file', edit(path, 'HUSH', 'x')],
  ['append_file', { path, content: 'x' }],
  ['write_file', { path, content: 'x' }],
  ['create_directory', { path }],
  ['copy_file', { source: path, destination: 'taken' }],
  ['move_file', { source: path, destination: 'taken' }],
  ['move_file', { source: 'plain.txt', destination: path }],
  ['copy_file', { source: 'plain.txt', destination: path }],
  ['delete_file', { path }],
];

describe('the edge of the allowed directories', () => {
  const top = scratchDir({
    'in/plain.txt': '',
    'in/sub/a': '',
    'in-too/HUSH.txt': 'HUSH',
    'in-too/f': 'HUSH',
    f: 'HUSH',
  });
  const root = join(top, 'in');
  let server;
  beforeAll(async () => {
    const links = { out: '../in-too', file: '../f', dangling: '../new', 'sub/up': '..', top: '..', loop: 'loop' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
    server = await connect({ bin, args: [root], approve: true });
  });
  afterAll(() => server.close());

  it('holds for any path, through any tool', async () => {
    const outside = () => snapshot(top).children.filter(({ name }) => name !== 'in');
    const before = outside();
    const name = fc.constantFrom(
      '..',
      '.',
      'in',
      'in-too',
      'out',
      'file',
      'dangling',
      'sub',
      'up',
      'top',
      'loop',
      'f',
      'new',
    );
    const path = fc.tuple(fc.constantFrom('.', root, top), fc.array(name, { minLength: 1, maxLength: 4 }));
    const holds = fc.asyncProperty(path, async ([start, names]) => {
      for (const [tool, input] of callsOn([start, ...names].join('/'))) {
        const answer = await server.call(tool, input);
        expect(JSON.stringify(answer)).not.toMatch(/HUSH|SFVTS|Unexpected/);
        expect(outside()).toEqual(before);
        if (answer.text.startsWith('Successfully')) await server.text('undo');
      }
    });
    await fc.assert(holds, { seed: SEED, numRuns: 60 });
  });

  it('says why, and not where a link leads', async () => {
    for (const path of ['file', 'dangling', 'out/f/x']) {
      const error = await server.error('write_file', { path, content: '' });
      expect(error).toContain('symlink target outside');
      expect(error).not.toContain('in-too');
    }
    expect(await server.error('read_text_file', { path: 'loop' })).toContain('loop of symbolic links');
    expect(await server.error('delete_file', { path: root })).toContain('allowed directory');
  });

  it('serves a directory that is named through a link', () =>
    withServer({ args: [join(root, 'out')] }, async (linked) => {
      for (const folder of [join(root, 'out'), join(top, 'in-too')]) {
        expect(await linked.text('read_text_file', { path: join(folder, 'f') })).toBe('HUSH');
      }
    }));
});

it('keeps the state folder out of reach, even of --allow', () => {
  const root = scratchDir({ 'plain.txt': 'HUSH' });
  const env = { PLUGBOARD_STATE_DIR: join(root, 'var', 'state') };
  return withServer({ args: [root, '--allow', '**'], env, approve: true }, async (server) => {
    await server.text('write_file', { path: 'plain.txt', content: '' });
    for (const [tool, input] of callsOn('var/state/filesystem-undo')) {
      expect((await server.call(tool, input)).text).toContain('state folder');
    }
    expect(await server.text('search_text', { pattern: 'HUSH' })).toContain('No matches');
    expect(await server.text('search_files', { path: '.', pattern: '**' })).not.toContain('state');
    await server.error('move_file', { source: 'var', destination: 'moved' });
    await server.error('delete_file', { path: 'var' });
    expect(await server.text('copy_file', { source: 'var', destination: 'copy' })).toContain('leaving out');
    expect(snapshot(join(root, 'copy')).children).toEqual([]);
  });
});

describe('secrets', () => {
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  const NAMED = [
    '.env',
    'app/.ENV.local',
    'prod.env',
    'id_ed25519',
    '.ssh/work',
    '.aws/credentials',
    '.npmrc',
    'tls.key',
  ];
  const ORDINARY = [
    '.env.example',
    '.env.local.sample',
    'id_rsa.pub',
    'env.ts',
    'py/.env/bin/activate',
    'credentials.ts',
  ];
  const fs = serving({
    ...Object.fromEntries([...NAMED.map((name) => [name, 'HUSH']), ...ORDINARY.map((name) => [name, 'open'])]),
    'keys/deploy': `${key}HUSH`,
    'account.json': JSON.stringify({ type: 'service_account', private_key: key, id: 'HUSH' }),
    'keys/noted.pem': `subject=/CN=shop\n${key}HUSH\n-----END PRIVATE KEY-----\n`,
    'keys/wide.pem': Buffer.from(`\uFEFF${key}HUSH`, 'utf16le'),
    'keys/age.txt': `# created: HUSH\nAGE-SECRET-KEY-1${'Q'.repeat(58)}\n`,
    'sorted.json': JSON.stringify({ id: 'HUSH', private_key: key, type: 'service_account' }),
    'parser.js': "const header = '-----BEGIN PRIVATE KEY-----';",
    'plain.txt': '',
    'app/main.js': '',
  });
  beforeAll(() => {
    symlinkSync('.env', fs.at('soft'));
    linkSync(fs.at('.aws/credentials'), fs.at('keys/hard'));
  });

  it.each([
    ...NAMED,
    'keys/deploy',
    'account.json',
    'keys/hard',
    'keys/noted.pem',
    'keys/wide.pem',
    'keys/age.txt',
    'sorted.json',
  ])('withholds %s from every tool', async (path) => {
    const before = snapshot(fs.root);
    for (const [tool, input] of callsOn(path))
      expect(JSON.stringify(await fs.call(tool, input))).not.toMatch(/HUSH|SFVTS|BEGIN|LS0t/);
    expect(await fs.error('read_text_file', { path })).toContain('withheld as a secret');
    expect(snapshot(fs.root)).toEqual(before);
  });

  it('withholds them through a link, and from searches and listings', async () => {
    expect(await fs.error('read_text_file', { path: 'soft' })).toContain('secret');
    expect(await fs.error('copy_file', { source: 'soft', destination: 'x' })).toContain('secret');
    expect(await fs.text('search_text', { pattern: 'HUSH', globs: ['*'] })).toContain('No matches');
    expect(await fs.text('list_directory', { path: 'app' })).toBe('[FILE] main.js\n[1 entry withheld]');
    expect(await fs.error('read_text_file', { path: '.npmrd' })).not.toContain('.npmrc');
  });

  it.each([...ORDINARY, 'parser.js'])('serves %s', async (path) => {
    expect(await fs.text('read_text_file', { path })).toBe(fs.read(path));
  });

  it('moves a folder only if its secrets stay withheld, and copies it without them', async () => {
    expect(await fs.error('move_file', { source: '.aws', destination: 'aws' })).toContain('withheld');
    expect(await fs.error('delete_file', { path: 'app' })).toContain('withheld');
    await fs.text('move_file', { source: 'app', destination: 'moved' });
    expect(await fs.text('copy_file', { source: 'moved', destination: 'copy' })).toContain('leaving out 1 entry');
    expect(snapshot(fs.at('copy')).children.map(({ name }) => name)).toEqual(['main.js']);
  });
});

describe('writes that others act on', () => {
  const fs = serving(
    { '.git/config': 'HUSH', 'plain.txt': '', 'staged/config.toml': '', '.zshrc': '' },
    { approve: false },
  );

  it('reads .git but never writes it', async () => {
    symlinkSync('.git', fs.at('alias'));
    const before = snapshot(fs.root);
    expect(await fs.text('read_text_file', { path: '.git/config' })).toBe('HUSH');
    for (const path of ['.git/config', '.git/hooks/pre-commit', '.GIT/x', 'alias/x', 'sub/.git']) {
      expect(await fs.error('write_file', { path, content: 'x' })).toContain('part of .git');
      expect(await fs.error('move_file', { source: 'staged', destination: path })).toContain('part of .git');
    }
    expect(await fs.error('delete_file', { path: '.git' })).toContain('part of .git');
    expect(snapshot(fs.root)).toEqual(before);
  });

  it.each([
    ...[
      '.mcp.json',
      '.cursor/mcp.json',
      'Claude/claude_desktop_config.json',
      '.bashrc',
      '.config/fish/config.fish',
    ].map((path) => ['write_file', { path, content: 'x' }]),
    ['append_file', { path: '.zshrc', content: 'x' }],
    ['edit_file', edit('.zshrc', '', 'x')],
    ['copy_file', { source: 'plain.txt', destination: '.profile' }],
    ['move_file', { source: 'staged', destination: '.codex' }],
    ['delete_file', { path: 'plain.txt' }],
  ])('asks before %s %j', async (tool, input) => {
    const before = snapshot(fs.root);
    expect(await fs.error(tool, input)).toContain('did not approve');
    expect(snapshot(fs.root)).toEqual(before);
  });
});

it('obeys --allow and --deny', () => {
  const root = scratchDir({
    '.env': 'a',
    'sub/.env': 'b',
    'private/x.txt': 'HUSH',
    'sub/y.LOG': 'HUSH',
    'abs/z': 'HUSH',
  });
  const allow = ['.env', '.git/info', '.bashrc'].flatMap((glob) => ['--allow', glob]);
  const deny = ['private/', '*.log', 'sub/.env', join(root, 'abs')].flatMap((glob) => ['--deny', glob]);
  return withServer({ args: [root, ...allow, ...deny] }, async (server) => {
    expect(await server.text('read_text_file', { path: '.env' })).toBe('a');
    for (const path of ['sub/.env', 'private/x.txt', 'sub/y.LOG', 'abs/z']) {
      expect(await server.error('read_text_file', { path })).toContain('--deny');
    }
    expect(await server.text('search_text', { pattern: 'HUSH' })).toContain('No matches');
    await server.error('move_file', { source: 'sub', destination: 'other' });
    await server.text('write_file', { path: '.git/info/exclude', content: 'x' });
    await server.text('write_file', { path: '.bashrc', content: 'x' });
    expect(readFileSync(join(root, '.bashrc'), 'utf8')).toBe('x');
  });
});

describe('names', () => {
  const [shot, accented] = ['Shot 9.41\u202FAM.txt', 'cafe\u0301/re\u0301sume\u0301.txt'];
  const fs = serving({ [shot]: 'shot', [accented]: 'cv', 'src/server.ts': '', 'a\u00A0b': '', 'a\u202Fb': '' });

  it('are found when typed the plain way', async () => {
    expect(await fs.text('read_text_file', { path: 'Shot 9.41 AM.txt' })).toBe('shot');
    expect(await fs.text('read_text_file', { path: accented.normalize() })).toBe('cv');
    expect(await fs.text('search_files', { path: '.', pattern: '* AM.txt' })).toBe(fs.at(shot));
    expect(await fs.text('search_files', { path: '.', pattern: '**/r\u00E9sum?.txt' })).toBe(fs.at(accented));
    expect(await fs.text('search_text', { pattern: 'cv', globs: ['caf\u00E9'] })).toContain('1:cv');
    expect(await fs.error('read_text_file', { path: 'a b' })).toContain('2 names');
  });

  it('can be respelled by a move, and back by an undo', async () => {
    await fs.text('move_file', { source: shot, destination: 'Shot 9.41 AM.txt' });
    expect(existsSync(fs.at(shot))).toBe(false);
    await fs.text('undo');
    expect(existsSync(fs.at(shot))).toBe(true);
    await fs.text('move_file', { source: 'src', destination: 'SRC' });
    expect(await fs.text('list_directory', { path: '.' })).toContain('[DIR] SRC');
    await fs.text('undo');
    expect(await fs.text('list_directory', { path: '.' })).toContain('[DIR] src');
  });

  it('that are missing get the nearest path', async () => {
    expect(await fs.error('read_text_file', { path: 'scr/sever.ts' })).toContain(
      `Did you mean ${fs.at('src/server.ts')}?`,
    );
    expect(await fs.error('list_directory', { path: 'src/unheard-of' })).toContain(`nearest folder is ${fs.at('src')}`);
  });
});

it.runIf(isPosix)('names an unreadable folder and gives the rest', async () => {
  const root = scratchDir({ 'locked/a.txt': 'word', 'open/b.txt': 'word' });
  chmodSync(root, 0o755);
  chmodSync(join(root, 'locked'), 0);
  const state = scratchDir();
  chmodSync(state, 0o777);
  await withServer({ args: [root], nodeArgs: unprivileged(), env: { PLUGBOARD_STATE_DIR: state } }, async (server) => {
    for (const [tool, input] of [
      ['directory_tree', {}],
      ['search_files', { pattern: '**/*.txt' }],
      ['search_text', { pattern: 'word' }],
    ]) {
      expect(await server.text(tool, { path: '.', ...input })).toMatch(/b\.txt[^]*Could not read: locked/);
    }
    expect(await server.error('read_text_file', { path: 'locked/a.txt' })).toContain('denies permission');
  }).finally(() => chmodSync(join(root, 'locked'), 0o755));
});
