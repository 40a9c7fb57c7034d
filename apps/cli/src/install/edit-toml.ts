// No TOML library keeps comments, so whole tables are cut out and appended as text. The caller checks the result.
import { parse, stringify } from 'smol-toml';
import { isTable } from '../config/document.ts';

/** What a line opens, such as `{mcp_servers: {docs: {}}}`, if it is a table's header. */
function parseHeader(line: string): Record<string, unknown> | undefined {
  try {
    return /^\s*\[/.test(line) ? parse(line) : undefined;
  } catch {
    return undefined;
  }
}

export function removeTomlEntry(text: string, section: string, name: string): string {
  const kept: string[] = [];
  // Comments after the entry's last key belong to what follows.
  let trailing: string[] = [];
  let isInside = false;
  for (const line of text.split(/(?<=\n)/)) {
    const header = parseHeader(line);
    if (header) {
      const wasInside: boolean = isInside;
      isInside = isTable(header[section]) && name in header[section];
      if (isInside && !wasInside && kept.at(-1)?.trim() === '') kept.pop();
    }
    if (!isInside) kept.push(...trailing.splice(0), line);
    else if (/^\s*(?:#|$)/.test(line)) trailing.push(line);
    else trailing = [];
  }
  return [...kept, ...trailing].join('');
}

export function addTomlEntry(text: string, section: string, name: string, entry: object): string {
  const gap = text === '' ? '' : text.endsWith('\n') ? '\n' : '\n\n';
  const added = `${gap}${stringify({ [section]: { [name]: entry } }).trimEnd()}\n`;
  return text + (text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added);
}
