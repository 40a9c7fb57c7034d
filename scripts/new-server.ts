// `pnpm new-server NAME` copies apps/orders to packages/NAME under its new name.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const root = join(import.meta.dirname, '..');
const [name = ''] = process.argv.slice(2);

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

if (!/^[a-z][a-z\d]*(?:-[a-z\d]+)*$/.test(name))
  fail('Give a name of lower-case letters, digits and hyphens: pnpm new-server weather');
if (['packages', 'apps', '.'].some((group) => existsSync(join(root, group, name, 'package.json'))))
  fail(`A package named ${name} exists. Choose another name.`);

const folder = join(root, 'packages', name);
cpSync(join(root, 'apps/orders'), folder, {
  recursive: true,
  filter: (path) => !['node_modules', 'dist', '.turbo'].includes(basename(path)),
});
for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile())) {
  const path = join(entry.parentPath, entry.name);
  const renamed = readFileSync(path, 'utf8')
    .replace(/(plugboard[-/]|pnpm demo )orders/g, `$1${name}`)
    .replaceAll('apps/orders', `packages/${name}`);
  writeFileSync(path, renamed);
}
execSync(`pnpm install --no-frozen-lockfile && pnpm exec oxfmt packages/${name}`, { cwd: root, stdio: 'inherit' });
console.log(
  `\nMade packages/${name}. Edit src/server.ts and conformance.ts there, and check it with:\n\n  npx -y pnpm demo ${name}\n`,
);
