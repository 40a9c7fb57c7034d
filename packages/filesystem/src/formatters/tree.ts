// A tree is one JSON value, so it cannot be paged. What does not fit is folded into counts.
import { join } from 'node:path';
import { byteLength, count, countFitting, shortenBytes, writeNotice } from '@plugboard/core';
import type { CheckedPath, Sandbox } from '../access/sandbox.ts';
import { anyOf, glob, type Matcher } from '../walk/globs.ts';
import { gitIgnores } from '../walk/ignored.ts';
import { describeGaps, walk, type WalkEntry } from '../walk/walk.ts';

interface Counts {
  files: number;
  directories: number;
}

const CLUTTER = new Set(['.git', 'node_modules']);
const SHORTEST_ENTRY = '{"name":"a","type":"file"}'.length;
const LONGEST_REST = '[,{"name":"…","type":"more","folded":{"files":1000000,"directories":1000000}}]'.length + 2;
const MOST_NOTE_BYTES = 1000;

/** Writes entries as JSON. A folder that is not open shows what it holds as counts. */
class Outline {
  readonly open = new Set<WalkEntry>();
  readonly #counts = new Map<WalkEntry[], Counts>();

  countInside(entries: WalkEntry[]): Counts {
    const known = this.#counts.get(entries);
    if (known) return known;
    const counts = { files: 0, directories: 0 };
    for (const { children } of entries) {
      const inside = children && this.countInside(children);
      counts.files += inside ? inside.files : 1;
      counts.directories += inside ? inside.directories + 1 : 0;
    }
    this.#counts.set(entries, counts);
    return counts;
  }

  readonly writeEntry = (entry: WalkEntry): string => {
    const { children } = entry;
    const start = `{"name":${JSON.stringify(entry.name)},"type":`;
    if (!children) return `${start}"file"}`;
    if (entry.isUnread) return `${start}"directory","unread":true}`;
    if (children.length === 0 || this.open.has(entry))
      return `${start}"directory","children":${this.writeList(children)}}`;
    return `${start}"directory","folded":${JSON.stringify(this.countInside(children))}}`;
  };

  writeList(entries: WalkEntry[]): string {
    return `[${entries.map(this.writeEntry).join(',')}]`;
  }

  /** Opens a folder if that adds no more than `room`, and says how much it added. */
  tryToOpen(folder: WalkEntry, room: number): number | undefined {
    const before = byteLength(this.writeEntry(folder));
    if ((folder.children?.length ?? 0) * SHORTEST_ENTRY - before > room) return undefined;
    this.open.add(folder);
    const growth = byteLength(this.writeEntry(folder)) - before;
    if (growth <= room) return growth;
    this.open.delete(folder);
    return undefined;
  }
}

/** Opens folders level by level, the smallest first, and returns those that stay folded. Clutter gets only the room that is left. */
function openWithin(
  outline: Outline,
  top: WalkEntry[],
  room: number,
  isClutter: (entry: WalkEntry) => boolean,
): WalkEntry[] {
  const deferred: WalkEntry[] = [];
  const folded: WalkEntry[] = [];
  let left = room - byteLength(outline.writeList(top));
  const openLevel = (entries: WalkEntry[], defersClutter: boolean): void => {
    const folders = entries.filter(({ children }) => children?.length);
    const opened: WalkEntry[] = [];
    for (const folder of folders.sort((a, b) => (a.children?.length ?? 0) - (b.children?.length ?? 0))) {
      if (defersClutter && isClutter(folder)) {
        deferred.push(folder);
        continue;
      }
      const growth = outline.tryToOpen(folder, left);
      (growth === undefined ? folded : opened).push(folder);
      left -= growth ?? 0;
    }
    if (opened.length > 0)
      openLevel(
        opened.flatMap(({ children = [] }) => children),
        defersClutter,
      );
  };
  openLevel(top, true);
  if (folded.length === 0) openLevel(deferred.splice(0), false);
  return [...folded, ...deferred];
}

/** The official server's reading: a pattern without a star also matches at any depth. */
function excluding(patterns: string[]): Matcher {
  return anyOf(patterns.flatMap((one) => (one.includes('*') ? [one] : [one, `**/${one}`])).map((one) => glob(one)));
}

/** The tree as JSON, then any notes. Together they fit the budget. */
export async function formatTree(
  sandbox: Sandbox,
  { path, named }: CheckedPath,
  { excludePatterns = [], budget, signal }: { excludePatterns?: string[]; budget: number; signal: AbortSignal },
): Promise<{ json: string; notes: string }> {
  const walked = await walk(path, { policy: sandbox.policy, skip: excluding(excludePatterns), signal });
  const { top, all } = walked;
  const roomForNotes = Math.min(Math.floor(budget / 2), MOST_NOTE_BYTES);
  const withNotes = (json: string, ...notice: string[]): { json: string; notes: string } => ({
    json,
    notes: shortenBytes(
      [...notice, ...describeGaps(walked)].join('\n'),
      Math.min(roomForNotes, budget - byteLength(json)),
    ),
  });
  const outline = new Outline();
  const room = budget - Math.min(roomForNotes, byteLength(named + describeGaps(walked).join('\n')) + 200);
  if (all.length * SHORTEST_ENTRY <= room) {
    for (const entry of all) outline.open.add(entry);
    const json = outline.writeList(top);
    if (byteLength(json) <= room) return withNotes(json);
    outline.open.clear();
  }

  if (byteLength(outline.writeList(top)) > room) {
    const entries = top.map(outline.writeEntry);
    const shown = countFitting(entries, room - LONGEST_REST);
    const rest = JSON.stringify({ name: '…', type: 'more', folded: outline.countInside(top.slice(shown)) });
    const next = {
      tool: 'list_directory',
      arguments: { path: named, offset: excludePatterns.length > 0 ? undefined : shown },
    };
    return withNotes(
      `[${[...entries.slice(0, shown), rest].join(',')}]`,
      writeNotice(`${top.length - shown} more entries.`, next),
    );
  }
  const isIgnored = gitIgnores(sandbox.findRoot(path) ?? path);
  const isClutter = ({ name, relative }: WalkEntry): boolean =>
    CLUTTER.has(name) || isIgnored(join(path, relative), true);
  const folded = openWithin(outline, top, room, isClutter);
  const next = { tool: 'directory_tree', arguments: { path: join(named, folded[0]?.relative ?? '') } };
  return withNotes(outline.writeList(top), writeNotice(`${count(folded.length, 'folder')} folded.`, next));
}
