import { pathToFileURL } from 'node:url';
import { type Content, defineTool, z } from '@plugboard/core';
import { withFile } from '../access/open-file.ts';
import { type FilesCall, inSandbox } from '../context.ts';
import { path } from './inputs.ts';

export const readMediaFile = defineTool({
  name: 'read_media_file',
  description: 'Read an image, audio or other binary file.',
  effect: 'read',
  input: z.object({ path }),
  run: ({ path }, call: FilesCall) =>
    inSandbox(call, async (sandbox): Promise<Content[]> => {
      const { readMedia } = await import('../text/media.ts');
      const place = sandbox.locate(path);
      const { data, mimeType } = await withFile(sandbox, place, (file) => readMedia(file, call.reserve));
      const [type] = mimeType.split('/');
      if (type === 'image' || type === 'audio') return [{ type, data, mimeType }];
      return [{ type: 'resource', resource: { uri: pathToFileURL(place.path).href, mimeType, blob: data } }];
    }),
});
