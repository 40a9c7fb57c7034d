import { readdirSync } from 'node:fs';
import { count, defineServer, type Startup } from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import { explainSystemError } from './access/faults.ts';
import { openFiles } from './context.ts';
import { fileResource } from './resources.ts';
import { exploreFolder, summariseFile } from './prompts.ts';
import { appendFile } from './tools/append-file.ts';
import { copyFile } from './tools/copy-file.ts';
import { createDirectory } from './tools/create-directory.ts';
import { deleteFile } from './tools/delete-file.ts';
import { directoryTree } from './tools/directory-tree.ts';
import { editFile } from './tools/edit-file.ts';
import { editFiles } from './tools/edit-files.ts';
import { getFileInfo } from './tools/get-file-info.ts';
import { listAllowedDirectories } from './tools/list-allowed-directories.ts';
import { listChanges } from './tools/list-changes.ts';
import { listDirectory } from './tools/list-directory.ts';
import { listDirectoryWithSizes } from './tools/list-directory-with-sizes.ts';
import { moveFile } from './tools/move-file.ts';
import { readFile } from './tools/read-file.ts';
import { readMediaFile } from './tools/read-media-file.ts';
import { readMultipleFiles } from './tools/read-multiple-files.ts';
import { readTextFile } from './tools/read-text-file.ts';
import { searchFiles } from './tools/search-files.ts';
import { searchText } from './tools/search-text.ts';
import { undo } from './tools/undo.ts';
import { writeFile } from './tools/write-file.ts';

const options = {
  allow: {
    value: 'GLOB',
    multiple: true,
    help: 'Lift the rules on secrets, .git and start-up files for these paths',
  },
  deny: { value: 'GLOB', multiple: true, help: 'Withhold these paths from every tool; beats --allow' },
} as const;

export const server = defineServer({
  name: 'plugboard-filesystem',
  version: manifest.version,
  description: manifest.description,
  instructions: "Read, search, edit, move and delete the files and folders on the user's computer, with undo.",
  usage: '[directory…]',
  options,
  configure: (startup: Startup<typeof options>) => openFiles(startup, startup.options),
  async check(files) {
    const sandbox = await files.sandbox(async () => undefined);
    await import('./search/ripgrep.ts');
    try {
      const found = sandbox.directories.map(
        ({ real }) => `${real} (${count(readdirSync(real).length, 'entry', 'entries')})`,
      );
      return found.join(', ') || "No directory is named, so the client's roots will apply.";
    } catch (error) {
      throw explainSystemError(error, sandbox);
    }
  },
  tools: [
    readTextFile,
    readFile,
    readMultipleFiles,
    readMediaFile,
    listDirectory,
    listDirectoryWithSizes,
    directoryTree,
    searchFiles,
    searchText,
    getFileInfo,
    listAllowedDirectories,
    writeFile,
    appendFile,
    editFile,
    editFiles,
    createDirectory,
    moveFile,
    copyFile,
    deleteFile,
    undo,
    listChanges,
  ],
  resources: [fileResource],
  prompts: [summariseFile, exploreFolder],
});
