import { exec } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { scratchDir, WORKSPACE } from '../../packages/testkit/src/index.ts';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startFixture } from '../../conformance/workspace/servers.ts';
import { readManifest, publicPackages } from '../manifests.ts';

const packages = publicPackages();
const servers = packages.filter(({ mcpName }) => mcpName);
const tarballs = scratchDir();
const tarball = (name) => join(tarballs, `plugboard-${name}-${readManifest('.').version}.tgz`);
const newProject = (files) => scratchDir({ 'package.json': '{"type": "module", "private": true}', ...files });

/** A shell as a user has it, with this Node first on the PATH and nothing of the workspace. */
function shellWith(node) {
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(WORKSPACE));
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_|pnpm_|vitest|node_env|node_path|fail_on_skip)/i.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [dirname(node), ...path].join(delimiter),
    PLUGBOARD_STATE_DIR: scratchDir(),
  };
  return async (command, cwd) => {
    const { stdout } = await promisify(exec)(command, { cwd, env, maxBuffer: 1e8 }).catch((error) => {
      throw new Error(`${command} failed:\n${error.stdout.slice(-4000)}${error.stderr.slice(-4000)}`);
    });
    return stdout;
  };
}

const here = shellWith(process.execPath);
for (const { folder } of packages)
  await here(`npx -y pnpm pack --pack-destination "${tarballs}"`, join(WORKSPACE, folder));

const megabytesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).blocks * 512, 0) / 1e6;

/** Makes the fixture's calls to the bin that is installed in `cwd`, through a `plugboard` command. */
async function sampleCalls(sh, plugboard, cwd, folder) {
  const fixture = await startFixture({ name: folder, folder: join(WORKSPACE, folder) });
  onTestFinished(() => fixture.stop?.());
  const { args, env, calls } = fixture;
  const command = join(cwd, 'node_modules/.bin', `plugboard-${basename(folder)}`);
  const config = join(
    scratchDir({ 'mcp.json': JSON.stringify({ mcpServers: { it: { command, args, env } } }) }),
    'mcp.json',
  );
  const run = async ({ name, arguments: given = {} }) =>
    JSON.parse(
      await sh(
        `${plugboard} --config "${config}" --json call it ${name} '${JSON.stringify(given).replaceAll("'", String.raw`\u0027`)}'`,
        cwd,
      ),
    );
  const results = [];
  for (const call of calls) results.push(await run(call));
  return results;
}

test.each(packages)('$name passes publint', async ({ folder }) => {
  expect(await here(`npx -y pnpm exec publint run "${tarball(basename(folder))}" --strict`, WORKSPACE)).not.toMatch(
    /Errors:|Warnings:/,
  );
});

describe.each([
  ['this Node', process.execPath],
  ['Node 24', process.env.NODE_24],
])('on %s', (_label, node) => {
  const sh = node && shellWith(node);

  test.skipIf(!node).each(servers)(
    '$name installs alone, runs no script and answers its sample calls',
    async ({ folder }) => {
      const [cwd, cli] = [newProject(), newProject()];
      await sh(`npm install "${tarball(basename(folder))}"`, cwd);
      await sh(`npm install "${tarball('cli')}"`, cli);
      expect(readdirSync(join(cwd, 'node_modules/@plugboard'))).toEqual([basename(folder)]);
      expect(readFileSync(join(cwd, 'package-lock.json'), 'utf8')).not.toContain('hasInstallScript');
      expect(megabytesIn(join(cwd, 'node_modules'))).toBeLessThan(folder.endsWith('filesystem') ? 37 / 3 : 60);
      expect(await sampleCalls(sh, join(cli, 'node_modules/.bin/plugboard'), cwd, folder)).not.toContainEqual(
        expect.objectContaining({ isError: true }),
      );
    },
  );

  test.skipIf(!node)(
    'the installed postgres server loads a dump, and the installed CLI writes an entry for it',
    async () => {
      const cwd = newProject({ 'tiny.sql': 'create table t as select 42 as n;' });
      await sh(`npm install "${tarball('postgres')}" "${tarball('cli')}"`, cwd);
      await sh('node_modules/.bin/plugboard install postgres tiny.sql --host claude-code --project --yes', cwd);
      expect(await sh('node_modules/.bin/plugboard call postgres query_db "sql=table t"', cwd)).toMatch(/^1 row[^]*42/);
    },
  );

  test.skipIf(!node)(
    'a new server builds against the packed core, with types, and passes the packed conformance',
    async () => {
      const compilerOptions = {
        strict: true,
        module: 'nodenext',
        types: ['node'],
        rewriteRelativeImportExtensions: true,
        resolveJsonModule: true,
        outDir: 'out',
        rootDir: '.',
      };
      const cwd = scratchDir({
        'package.json': '{"type": "module", "name": "mine", "version": "1.0.0", "description": "Mine"}',
        'tsconfig.json': JSON.stringify({ compilerOptions, include: ['src'], exclude: ['**/*.test.ts'] }),
        'src/check.ts':
          "import { expectConformance } from '@plugboard/conformance';\nawait expectConformance({ command: ['node', 'out/src/main.js'], strict: true });",
      });
      cpSync(join(WORKSPACE, 'apps/orders/src'), join(cwd, 'src'), { recursive: true });
      await sh(
        `npm install "${tarball('core')}" "${tarball('conformance')}" typescript@7 @types/node@20 && npx --no tsc && node out/src/check.js`,
        cwd,
      );
      expect(await sh('node_modules/.bin/plugboard-conformance --strict -- node out/src/main.js', cwd)).toContain(
        'plugboard-orders 1.0.0 conforms',
      );
    },
  );

  test.skipIf(!node)('the repository installs from git, and all six bins work', async () => {
    const cwd = newProject();
    await sh(`npm install "git+file://${WORKSPACE}"`, cwd);
    const bins = Object.keys(readManifest('.').bin);
    expect(bins).toHaveLength(6);
    for (const bin of bins)
      expect(await sh(`node_modules/.bin/${bin} --version`, cwd)).toBe(`${readManifest('.').version}\n`);
    for (const { folder } of servers) {
      expect(await sampleCalls(sh, 'node_modules/.bin/plugboard', cwd, folder)).not.toContainEqual(
        expect.objectContaining({ isError: true }),
      );
    }
    expect(
      await sh('node_modules/.bin/plugboard-conformance --strict -- node_modules/.bin/plugboard-filesystem .', cwd),
    ).toContain('conforms');
  });
});

test('pnpm new-server makes a package that passes at once, and touches only the lockfile besides', async () => {
  const clone = scratchDir();
  await here(`git clone --quiet "${WORKSPACE}" . && npx -y pnpm new-server weather`, clone);
  expect(await here('git status --porcelain', clone)).toBe(' M pnpm-lock.yaml\n?? packages/weather/\n');
  expect(await here('npx -y pnpm demo weather', clone)).toMatch(/weather conforms[^]*All passing/);
  await here('npx -y pnpm lint && npx -y pnpm exec vitest run packages/weather', clone);
});
