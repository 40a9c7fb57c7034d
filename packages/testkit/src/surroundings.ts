import { delimiter, join } from 'node:path';
import which from 'which';

/** A path in the public test data, or undefined where CORPUS_DIR is not set. */
export function corpus(path: string): string | undefined {
  return process.env.CORPUS_DIR ? join(process.env.CORPUS_DIR, path) : undefined;
}

/** Where a program is installed, if it is. Debian keeps servers in /usr/sbin, which a user's PATH leaves out. */
export function findProgram(name: string): string | undefined {
  return which.sync(name, { nothrow: true, path: `${process.env.PATH}${delimiter}/usr/sbin` }) ?? undefined;
}
