import { join } from 'node:path';
import { binOf, type Launch, scratchDir } from '@plugboard/testkit';

export const installed = (path: string): string => join(import.meta.dirname, '../../node_modules', path);

/** A 2 KB file, and both filesystem servers set up to read it. */
export function smallRead(): {
  ours: Launch;
  official: Launch;
  call: { name: string; arguments: { path: string } };
  content: string;
} {
  const content = 'Two kilobytes of plain text here'.repeat(64);
  const folder = scratchDir({ 'note.txt': content });
  return {
    ours: { bin: binOf('packages/filesystem'), args: [folder] },
    official: { bin: installed('@modelcontextprotocol/server-filesystem/dist/index.js'), args: [folder] },
    call: { name: 'read_text_file', arguments: { path: join(folder, 'note.txt') } },
    content,
  };
}

export const OPENING = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1' } };
