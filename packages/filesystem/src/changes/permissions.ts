// Who may do what with a file or a folder, and how that is given to a copy of it.
import { closeSync, constants, fchmodSync, fchownSync, fstatSync, openSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { type Attributes, readAttributes, Refused, writeAttributes } from '@plugboard/core';
import { CAREFULLY } from '../access/open-file.ts';
import { quietly } from '../access/real-path.ts';

export interface Permissions {
  uid: number;
  gid: number;
  mode: number;
  /** On Linux these include the ACL. */
  attributes: Attributes;
}

const SET_USER_ID = 0o4000;
const OWNER_ONLY = 0o700;
const OTHERS_READ_WRITE = 0o006;
const SHARED_READ_WRITE = 0o066;

function withDescriptor<Result>(path: string, use: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, constants.O_RDONLY | CAREFULLY);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function inspect(descriptor: number): Permissions {
  const { uid, gid, mode } = fstatSync(descriptor);
  return { uid, gid, mode: mode & 0o7777, attributes: readAttributes(descriptor) };
}

function isAcl([name]: [name: string, value: string]): boolean {
  return name.startsWith('system.');
}

function pickAcl({ attributes }: Permissions): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(isAcl));
}

/** The widest mode that lets nobody new in, for a copy that has only the owner, group and ACL in `held`. */
function safeMode(wanted: Permissions, held: Permissions): number {
  const mode = held.uid === wanted.uid ? wanted.mode : wanted.mode & ~SET_USER_ID;
  const hasAcl = Object.keys(pickAcl(wanted)).length > 0;
  // With an ACL, the group's bits are its mask. Without it, they would go to the whole group.
  if (!isDeepStrictEqual(pickAcl(held), pickAcl(wanted))) return mode & OWNER_ONLY;
  if (held.gid === wanted.gid) return mode;
  const forEveryone = hasAcl ? 0 : (mode >> 3) & mode & 0o7;
  return (mode & OWNER_ONLY) | (forEveryone << 3) | forEveryone;
}

export function readPermissions(path: string): Permissions {
  return withDescriptor(path, inspect);
}

/** Gives as much as the filesystem and this user's rights allow, and returns what `path` then has. */
export function givePermissions(path: string, wanted: Permissions): Permissions {
  return withDescriptor(path, (descriptor) => {
    const attributes = Object.entries(wanted.attributes);
    quietly(() => fchownSync(descriptor, -1, wanted.gid));
    quietly(() => fchownSync(descriptor, wanted.uid, -1));
    // Setting an attribute takes the right to write, which the ACL may take away. So the ACL comes last.
    quietly(() => fchmodSync(descriptor, OWNER_ONLY));
    const plain = Object.fromEntries(attributes.filter((attribute) => !isAcl(attribute)));
    quietly(() => writeAttributes(descriptor, plain));
    quietly(() => writeAttributes(descriptor, { ...readAttributes(descriptor), ...pickAcl(wanted) }));
    quietly(() => fchmodSync(descriptor, safeMode(wanted, inspect(descriptor))));
    return inspect(descriptor);
  });
}

/** Some filesystems give every file one mode, whatever is asked. */
export function checkNobodyGains(source: string, wanted: Permissions, held: Permissions): void {
  if (process.platform === 'win32' || (held.mode & ~safeMode(wanted, held) & SHARED_READ_WRITE) === 0) return;
  throw new Refused(
    `Nothing was changed: the destination's filesystem would open ${source} to more people. Ask the user to do this.`,
  );
}

/** Only root can give a file away, so no undo could give this one back to its owner. */
export function checkOwnerCanReturn(source: string, wanted: Permissions, held: Permissions): void {
  const isOpenToAll = (wanted.mode & OTHERS_READ_WRITE) === OTHERS_READ_WRITE;
  const user = process.geteuid?.();
  if (held.uid === wanted.uid || user === wanted.uid || user === 0 || isOpenToAll) return;
  throw new Refused(
    `Nothing was changed: ${source} belongs to another user, who would lose it on another filesystem. Ask the user to do this.`,
  );
}
