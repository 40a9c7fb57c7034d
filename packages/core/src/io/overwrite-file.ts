// Writes in place, so that it stays the same file: its links, owner, ACL and attributes are untouched, and a program
// that has it open goes on writing to it. A crash can tear it, so the caller first saves both versions in the history.
// The calls are synchronous, which keeps the moment short.
import * as fs from 'node:fs';
import { readAt } from './read-at.ts';

function writeAt(descriptor: number, bytes: Buffer, position: number): void {
  for (let done = 0; done < bytes.length;) {
    done += fs.writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
}

function readFrom(descriptor: number, position: number): Buffer {
  return readAt(descriptor, position, Math.max(0, fs.fstatSync(descriptor).size - position));
}

/** Whole or not at all, and safe beside another program that appends. */
export function appendToFile(path: string, bytes: Buffer): void {
  const descriptor = fs.openSync(path, fs.constants.O_WRONLY | fs.constants.O_APPEND | (fs.constants.O_NOFOLLOW ?? 0));
  try {
    const { size } = fs.fstatSync(descriptor);
    try {
      fs.writeFileSync(descriptor, bytes);
    } catch (error) {
      fs.truncateSync(path, size);
      throw error;
    }
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The file grows first, so that a full disk is met before any old byte is touched. */
function grow(path: string, descriptor: number, bytes: Buffer, oldSize: number): void {
  const growth = bytes.subarray(oldSize);
  appendToFile(path, growth);
  const ending = readFrom(descriptor, oldSize);
  const appendedFirst = ending.subarray(0, Math.max(0, ending.indexOf(growth)));
  writeAt(descriptor, bytes.subarray(0, oldSize), 0);
  if (appendedFirst.length > 0) writeAt(descriptor, Buffer.concat([growth, appendedFirst]), oldSize);
}

/** Removes the bytes from `start` up to `end`, which was the end of the file. What has been appended since moves up. */
export function cutEnding(descriptor: number, start: number, end: number): void {
  let moved = 0;
  for (let more = readFrom(descriptor, end); more.length > 0; more = readFrom(descriptor, end + moved)) {
    writeAt(descriptor, more, start + moved);
    moved += more.length;
  }
  fs.ftruncateSync(descriptor, start + moved);
}

/**
 * Replaces the `oldSize` bytes of a file that is open for reading and writing. Whatever another program appends
 * meanwhile ends up after the new content.
 */
export function overwriteFile(path: string, descriptor: number, bytes: Buffer, oldSize: number): void {
  if (bytes.length > oldSize) return grow(path, descriptor, bytes, oldSize);
  writeAt(descriptor, bytes, 0);
  if (bytes.length < oldSize) cutEnding(descriptor, bytes.length, oldSize);
}

/** Whether a file's content is a mixture of two versions, as an interrupted overwrite leaves, and not someone's later work. */
export function isTorn(content: Buffer, one: Buffer, other: Buffer): boolean {
  const shorter = Math.min(one.length, other.length);
  const longer = Math.max(one.length, other.length);
  if (content.length < shorter || content.length > longer || content.equals(one) || content.equals(other)) return false;
  // After a power cut, a part that was added but never written reads as zeros.
  return content.every((byte, at) => byte === one[at] || byte === other[at] || (byte === 0 && at >= shorter));
}
