import { type Host, HOSTS } from './table.ts';

function listEndings({ userFile, projectFile, otherFiles = [] }: Host): string[] {
  return [userFile?.path, projectFile, ...otherFiles].flatMap((path) => (path ? `/${path.toLowerCase()}` : []));
}

/** A link to another folder could be put in the place of a host's own, so those count too. `.github` is not a host's own. */
function listFolders({ userFile, projectFile }: Host): string[] {
  const userPath = userFile?.base === 'config' ? `.config/${userFile.path}` : userFile?.path;
  return [userPath, projectFile, '.claude/', '.opencode/'].flatMap(
    (path) => /^(\..*)\/[^/]*$/.exec(path ?? '')?.[1] ?? [],
  );
}

const hosts: Host[] = Object.values(HOSTS);
const ENDINGS = [...hosts.flatMap(listEndings), ...hosts.flatMap(listFolders).map((folder) => `/${folder}`)];

/** Whether a host runs what this file says. The path is absolute, with forward slashes, and case never matters. */
export function isHostConfig(path: string): boolean {
  const lowered = path.toLowerCase();
  return ENDINGS.some((ending) => (ending.endsWith('/') ? `${lowered}/`.includes(ending) : lowered.endsWith(ending)));
}
