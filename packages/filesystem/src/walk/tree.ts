import { join } from 'node:path';
import { count, countFitting } from '@plugboard/core';
import type { Place, Sandbox } from '../access/sandbox.ts';
import { anyOf, glob, type Matcher } from './globs.ts';
import { gitIgnores } from './ignored.ts';
import { type Entry, gapsOf, walk } from './walk.ts';

interface Counts {
  files: number;
  directories: number;
}

const CLUTTER = new Set(['.git', 'node_modules']);
const SHORTEST_ENTRY = '{"name":"a","type":"file"}'.length;
const ROOM_FOR_REST = 80;

/** Writes entries as JSON. A folder that is not open shows what it holds as counts. */
class Outline {
  readonly open = new Set<Entry>();
  readonly #counts = new Map<Entry[], Counts>();

  countsOf(entries: Entry[]): Counts {
    const known = this.#counts.get(entries);
    if (known) return known;
    const counts = { files: 0, directories: 0 };
    for (const { children } of entries) {
      const inside = children && this.countsOf(children);
      counts.files += inside ? inside.files : 1;
      counts.directories += inside ? inside.directories + 1 : 0;
    }
    this.#counts.set(entries, counts);
    return counts;
  }

  readonly json = (entry: Entry): string => {
    const { children } = entry;
    const start = `{"name":${JSON.stringify(entry.name)},"type":`;
    if (!children) return `${start}"file"}`;
    if (entry.isUnread) return `${start}"directory","unread":true}`;
    if (children.length === 0 || this.open.has(entry)) return `${start}"directory","children":${this.list(children)}}`;
    return `${start}"directory","folded":${JSON.stringify(this.countsOf(children))}}`;
  };

  list(entries: Entry[]): string {
    return `[${entries.map(this.json).join(',')}]`;
  }

  /** Opens folders level by level, the smallest first, while they fit. Clutter gets only the room that is left. */
  openWithin(top: Entry[], room: number, isClutter: (entry: Entry) => boolean): Entry[] {
    const [deferred, folded]: [Entry[], Entry[]] = [[], []];
    const foldersIn = (entries: Entry[]): Entry[] => entries.filter(({ children }) => children?.length);
    let left = room - this.list(top).length;
    const openLevels = (first: Entry[], defers: boolean): void => {
      for (let level = first; level.length > 0;) {
        const bySize = level.toSorted((a, b) => (a.children?.length ?? 0) - (b.children?.length ?? 0));
        level = bySize.flatMap((entry) => {
          const { children = [] } = entry;
          const before = this.json(entry).length;
          const mayFit = children.length * SHORTEST_ENTRY - before <= left;
          const waits = defers && isClutter(entry);
          const growth = mayFit && !waits ? this.open.add(entry) && this.json(entry).length - before : Infinity;
          if (growth <= left) {
            left -= growth;
            return foldersIn(children);
          }
          this.open.delete(entry);
          (waits ? deferred : folded).push(entry);
          return [];
        });
      }
    };
    openLevels(foldersIn(top), true);
    if (folded.length === 0) openLevels(deferred.splice(0), false);
    return [...folded, ...deferred];
  }
}

/** The official server's reading: a pattern without a star also matches at any depth. */
function excluding(patterns: string[]): Matcher {
  return anyOf(patterns.flatMap((one) => (one.includes('*') ? [one] : [one, `**/${one}`])).map((one) => glob(one)));
}

/** The tree as JSON, then any notes. Together they fit the budget. */
export async function treeOf(
  sandbox: Sandbox,
  { path, named }: Place,
  { excludePatterns = [], budget, signal }: { excludePatterns?: string[]; budget: number; signal: AbortSignal },
): Promise<{ json: string; notes: string }> {
  const walked = await walk(path, { policy: sandbox.policy, skip: excluding(excludePatterns), signal });
  const { top, all } = walked;
  const gaps = gapsOf(walked);
  const notes = gaps.slice(0, countFitting(gaps, budget / 4));
  const room = budget - notes.join('\n').length - 1;
  const outline = new Outline();
  if (all.length * SHORTEST_ENTRY <= room) {
    for (const entry of all) outline.open.add(entry);
    const json = outline.list(top);
    if (json.length <= room) return { json, notes: notes.join('\n') };
    outline.open.clear();
  }

  const roomForAdvice = Math.min(room / 2.5, named.length + 400);
  const jsonRoom = room - roomForAdvice;
  const reply = (json: string, ...advice: string[]): { json: string; notes: string } => ({
    json,
    notes: [...notes, advice.find(({ length }) => length <= roomForAdvice) ?? ''].join('\n').trim(),
  });
  const lines = top.map(outline.json);
  if (countFitting(lines, jsonRoom - 2) < top.length) {
    const shown = countFitting(lines, jsonRoom - ROOM_FOR_REST);
    const rest = JSON.stringify({ name: '…', type: 'more', folded: outline.countsOf(top.slice(shown)) });
    const next = `[${top.length - shown} more entries. Next: list_directory`;
    const offset = excludePatterns.length > 0 ? '' : ` with "offset":${shown}`;
    return reply(`[${[...lines.slice(0, shown), rest].join(',')}]`, `${next}${offset}]`, `${next}]`);
  }
  const isIgnored = gitIgnores(sandbox.rootOf(path) ?? path);
  const isClutter = ({ name, relative }: Entry): boolean => CLUTTER.has(name) || isIgnored(join(path, relative), true);
  const folded = outline.openWithin(top, jsonRoom, isClutter);
  const next = JSON.stringify({ path: join(named, folded[0]?.relative ?? '') });
  const start = `[${count(folded.length, 'folder')} folded. Next: directory_tree`;
  return reply(outline.list(top), `${start} ${next}]`, `${start} on one]`);
}
