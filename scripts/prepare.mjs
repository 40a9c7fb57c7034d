// `npm install git+…` runs this in a clone, where nothing else would build it. pnpm runs it too, and needs nothing.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  // npm's own settings, such as --global, must not reach the nested install.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|local_prefix|location)$/i.test(name)),
  );
  rmSync('node_modules', { recursive: true, force: true });
  execSync('npx -y pnpm install --frozen-lockfile && npx -y pnpm build', { stdio: 'inherit', env });
}
