// Extended attributes. On Linux they include the file's ACL.
import { codeOf } from '../errors.ts';
import { nativeFs } from './native.ts';

/** Values in base64, by name, so that they can be stored as JSON. */
export type Attributes = Record<string, string>;

export function readAttributes(descriptor: number): Attributes {
  const { listAttrsSync, getAttrSync } = nativeFs();
  try {
    const names = listAttrsSync(descriptor);
    return Object.fromEntries(names.map((name) => [name, getAttrSync(descriptor, name)?.toString('base64') ?? '']));
  } catch (error) {
    if (codeOf(error) === 'ENOTSUP') return {};
    throw error;
  }
}

/** Gives a file these and no others. A new file starts with its folder's default ACL, which this takes away. */
export function writeAttributes(descriptor: number, wanted: Attributes): void {
  const { setAttrSync, removeAttrSync } = nativeFs();
  const present = readAttributes(descriptor);
  for (const name of Object.keys(present)) {
    // The system gives every file a security label, which can be changed but not removed.
    if (!Object.hasOwn(wanted, name) && !name.startsWith('security.')) removeAttrSync(descriptor, name);
  }
  for (const [name, value] of Object.entries(wanted)) {
    if (present[name] !== value) setAttrSync(descriptor, name, Buffer.from(value, 'base64'));
  }
}
