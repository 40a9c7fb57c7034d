// jsonc-parser finds the places. Its own `modify` would drop a neighbour's comment and reformat its lines.
import { createScanner, findNodeAtLocation, type Node, parseTree } from 'jsonc-parser/lib/esm/main.js';

function parseJsonTree(text: string): Node | undefined {
  return parseTree(text, [], { allowTrailingComma: true });
}

function splice(text: string, start: number, end: number, inserted = ''): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

/** Where the comma that follows a member is, past any comments. */
function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

export function removeJsonEntry(text: string, section: string, name: string): string {
  const root = parseJsonTree(text);
  const member = root && findNodeAtLocation(root, [section, name])?.parent;
  if (!member) return text;
  const before = text.slice(0, member.offset);
  const end = member.offset + member.length;
  const following = commaAfter(text, member);
  const rest = following === undefined ? text.slice(end) : text.slice(end, following) + text.slice(following + 1);
  // The line break before it may be what ends a comment, so it goes only if another follows.
  const without = (/^[ \t]*\r?\n/.test(rest) ? before.trimEnd() : before) + rest;
  const previous = member.parent?.children?.at(-2);
  const preceding = following === undefined && previous ? commaAfter(text, previous) : undefined;
  return preceding === undefined ? without : splice(without, preceding, preceding + 1);
}

/** Adds the entry as the first of its section, where no other line has to change. */
export function addJsonEntry(given: string, section: string, name: string, entry: object): string {
  const text = parseJsonTree(given) ? given : `${given.trim() && `${given}\n`}{}\n`;
  const root = parseJsonTree(text) as Node;
  const existing = findNodeAtLocation(root, [section]);
  const parent = existing ?? root;
  const [key, value] = existing ? [name, entry] : [section, { [name]: entry }];

  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const unit = /^([ \t]+)"/m.exec(text)?.[1] ?? '  ';
  const outer = lineEnd + (existing ? unit : '');
  const member = `\n${JSON.stringify(key)}: ${JSON.stringify(value, undefined, unit)}`.replaceAll('\n', outer + unit);
  const comment = /^[ \t]*\/\/.*/.exec(text.slice(parent.offset + 1))?.[0] ?? '';
  const at = parent.offset + 1 + comment.length;
  return splice(text, at, at, member + (parent.children?.length ? ',' : text[at] === '}' ? outer : ''));
}
