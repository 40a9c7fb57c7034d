import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';

export const FILES_PER_PACKAGE = 100;
export const NEEDLE = 'retryAfterBackoff';
const LINE_BYTES = 100;

export function source(lines: number): string {
  return Array.from({ length: lines }, (_, line) => `export const value${line} = compute(${line}, 'a');\n`).join('');
}

/** A monorepo. Each package has one package.json, and one file that holds `NEEDLE`. */
export function makeTree(files: number): string {
  const root = scratchDir();
  const body = source(50);
  for (let index = 0; index < files / FILES_PER_PACKAGE; index++) {
    const folder = join(root, 'packages', `package-${index}`);
    for (let file = 1; file < FILES_PER_PACKAGE; file++) {
      const part = join(folder, 'src', `part-${Math.floor(file / 10)}`);
      if (file === 1 || file % 10 === 0) mkdirSync(part, { recursive: true });
      writeFileSync(join(part, `module-${file}.ts`), file === 50 ? `${body}${NEEDLE}();\n` : body);
    }
    writeFileSync(join(folder, 'package.json'), '{}\n');
  }
  return root;
}

export function logLine(number: number): string {
  return `request ${number} served`.padEnd(LINE_BYTES - 1, '.');
}

/** Returns how many lines it wrote. */
export function makeLog(path: string, megabytes: number): number {
  const perMegabyte = 1_000_000 / LINE_BYTES;
  const descriptor = openSync(path, 'w');
  for (let done = 0; done < megabytes; done++) {
    const lines = Array.from({ length: perMegabyte }, (_, line) => logLine(done * perMegabyte + line + 1));
    writeSync(descriptor, `${lines.join('\n')}\n`);
  }
  closeSync(descriptor);
  return megabytes * perMegabyte;
}

export function picture(bytes: number): Buffer {
  return Buffer.concat([Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), Buffer.alloc(bytes, 7)]);
}

export function flatFolder(name: string, files: number): Record<string, string> {
  return Object.fromEntries(Array.from({ length: files }, (_, index) => [`${name}/file-${index}.txt`, 'text\n']));
}
