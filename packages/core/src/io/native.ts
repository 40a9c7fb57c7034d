import { createRequire } from 'node:module';
import { messageOf, Unavailable } from '../errors.ts';

/** The system calls that Node lacks, from `fs-native-extensions`. Its version is pinned: 1.6.0 crashes Node 20. */
interface NativeFs {
  tryLock(descriptor: number, offset: number, length: number): boolean;
  listAttrsSync(descriptor: number): string[];
  getAttrSync(descriptor: number, name: string): Buffer | null;
  setAttrSync(descriptor: number, name: string, value: Buffer): void;
  removeAttrSync(descriptor: number, name: string): void;
}

let loaded: NativeFs | undefined;

/** Loaded by the first write, so that starting and reading never pay for it. */
export function nativeFs(): NativeFs {
  try {
    return (loaded ??= createRequire(import.meta.url)('fs-native-extensions') as NativeFs);
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    throw new Unavailable(
      `File locks are not available here (${cause}). Install the server again, on Windows, macOS or a Linux with glibc`,
    );
  }
}
