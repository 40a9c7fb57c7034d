import { lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  defineResource,
  InvalidInput,
  type ListedResource,
  page,
  type Page,
  renderPage,
  type ResourceBody,
} from '@plugboard/core';
import { withFile } from './access/open-file.ts';
import { quietly } from './access/real-path.ts';
import type { CheckedPath, Sandbox } from './access/sandbox.ts';
import { type FilesCall, inSandbox } from './context.ts';
import { formatListing } from './formatters/listing.ts';
import { formatText } from './formatters/text.ts';
import { findTextFormat } from './text/format.ts';
import { completePath } from './walk/complete.ts';
import { listEntries } from './walk/list.ts';
import { watchPath } from './walk/watch.ts';

const MOST_LISTED = 1000;

function locateUri(sandbox: Sandbox, uri: string): CheckedPath {
  const path = quietly(() => fileURLToPath(uri));
  if (!path) throw new InvalidInput('That is not the URI of a file. Write file:/// and then an absolute path.');
  return sandbox.locate(path);
}

async function readBody(sandbox: Sandbox, place: CheckedPath, call: FilesCall): Promise<Page | ResourceBody> {
  if (lstatSync(place.path).isDirectory()) return formatListing(sandbox, place.path, { isResource: true });
  const { guessTextType, readMedia } = await import('./text/media.ts');
  const encoding = call.chooseEncoding();
  return withFile(sandbox, place, async (file) => {
    if (!findTextFormat(file.head, encoding)) {
      const { data, mimeType } = await readMedia(file, call.reserve);
      return { blob: data, mimeType };
    }
    const { text } = await renderPage(page(await formatText(file, { path: file.named }, { ...call, encoding })), call);
    return { text, mimeType: guessTextType(file.path) };
  });
}

/** Each allowed directory and the files at its top. Completion reaches the rest. */
function listTops(sandbox: Sandbox): ListedResource[] {
  return [...new Set(sandbox.directories.map(({ real }) => real))].flatMap((folder) => {
    const files = quietly(() => listEntries(sandbox, folder).entries.filter((entry) => entry.isFile())) ?? [];
    const found = [folder, ...files.slice(0, MOST_LISTED).map(({ name }) => join(folder, name))];
    return found.map((path) => ({ uri: pathToFileURL(path).href, name: basename(path) || path }));
  });
}

/** The template supplies the first slash, and leaves three characters unescaped. */
function completeUriPath(sandbox: Sandbox, typed: string): string[] {
  const decoded = quietly(() => decodeURIComponent(typed)) ?? typed;
  const path = decoded.replace(/^\/*/, process.platform === 'win32' ? '' : '/');
  return completePath(sandbox, path).map((one) => one.replace(/^\//, '').replace(/[%#?]/g, encodeURIComponent));
}

export const fileResource = defineResource({
  name: 'file',
  description: 'A file, or the listing of a folder, in the allowed directories.',
  uri: 'file:///{+path}',
  needs: ['read_text_file', 'read_media_file', 'list_directory'],
  read: ({ uri }, call: FilesCall) => inSandbox(call, (sandbox) => readBody(sandbox, locateUri(sandbox, uri), call)),
  list: (call) => inSandbox(call, listTops),
  watch: ({ uri }, call, changed) => inSandbox(call, (sandbox) => watchPath(sandbox, locateUri(sandbox, uri), changed)),
  complete: { path: (typed, call) => inSandbox(call, (sandbox) => completeUriPath(sandbox, typed)) },
});
