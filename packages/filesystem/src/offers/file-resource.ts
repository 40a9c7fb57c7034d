import { lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { defineResource, InvalidInput, type ListedResource, type ResourceBody } from '@plugboard/core';
import { withFile } from '../access/open-file.ts';
import { quietly } from '../access/real-path.ts';
import type { Place, Sandbox } from '../access/sandbox.ts';
import { type FilesCall, inSandbox } from '../files.ts';
import { layoutOf } from '../text/layout.ts';
import { readWindow } from '../text/window.ts';
import { entriesOf, listing } from '../walk/list.ts';
import { completePath } from './completion.ts';
import { watchPlace } from './watch.ts';

const MOST_LISTED = 1000;

function placeOf(sandbox: Sandbox, uri: string): Place {
  const path = quietly(() => fileURLToPath(uri));
  if (!path) throw new InvalidInput('That is not the URI of a file. Write file:/// and then an absolute path.');
  return sandbox.locate(path);
}

async function bodyOf(sandbox: Sandbox, place: Place, call: FilesCall): Promise<string | ResourceBody> {
  const { budget } = call;
  if (lstatSync(place.path).isDirectory()) return listing(sandbox, place.path, { budget });
  return withFile(sandbox, place, async (file) => {
    const { mimeTypeOfText, readMedia } = await call.media();
    if (layoutOf(file.head))
      return { text: await readWindow(file, {}, budget, call), mimeType: mimeTypeOfText(file.path) };
    const { data, mimeType } = await readMedia(file);
    return { blob: data, mimeType };
  });
}

/** Each allowed directory and the files at its top. Completion reaches the rest. */
function listed(sandbox: Sandbox): ListedResource[] {
  return [...new Set(sandbox.directories.map(({ real }) => real))].flatMap((folder) => {
    const files = quietly(() => entriesOf(sandbox, folder).entries.filter((entry) => entry.isFile())) ?? [];
    const found = [folder, ...files.slice(0, MOST_LISTED).map(({ name }) => join(folder, name))];
    return found.map((path) => ({ uri: pathToFileURL(path).href, name: basename(path) || path }));
  });
}

export const fileResource = defineResource({
  name: 'file',
  description: 'A file, or the listing of a folder, in the allowed directories.',
  uri: 'file:///{+path}',
  needs: ['read_text_file', 'read_media_file', 'list_directory'],
  read: ({ uri }, call: FilesCall) => inSandbox(call, (sandbox) => bodyOf(sandbox, placeOf(sandbox, uri), call)),
  list: (call) => inSandbox(call, listed),
  watch: ({ uri }, call, changed) => inSandbox(call, (sandbox) => watchPlace(sandbox, placeOf(sandbox, uri), changed)),
  complete: {
    path: (typed, call) =>
      inSandbox(call, (sandbox) => {
        // The template supplies the first slash, and leaves these three characters unescaped.
        const path = (quietly(() => decodeURIComponent(typed)) ?? typed).replace(
          /^\/*/,
          process.platform === 'win32' ? '' : '/',
        );
        return completePath(sandbox, path).map((one) => one.replace(/^\//, '').replace(/[%#?]/g, encodeURIComponent));
      }),
  },
});
