import { ifAbsent } from '../api/failures.ts';
import type { Repo } from '../api/repo.ts';
import { isText } from '../code/bytes.ts';
import { type ChangedFile, isUnder } from './diff.ts';

interface Ends {
  before: string | undefined;
  after: string;
}

/** The files under `path`. GitHub leaves out the patch of a large file, so one that is asked for by name is compared here. */
export function filesAt(
  repo: Repo,
  files: ChangedFile[],
  path: string | undefined,
  ends: () => Promise<Ends>,
): Promise<ChangedFile[]> {
  const withPatch = async (file: ChangedFile): Promise<ChangedFile> => {
    if (file.patch || file.filename !== path) return file;
    const { before, after } = await ends();
    const read = async (name: string, ref: string | undefined): Promise<Buffer> =>
      (ref && (await repo.raw(name, ref).catch(ifAbsent))) || Buffer.alloc(0);
    const [old, current] = await Promise.all([read(file.previous_filename ?? path, before), read(path, after)]);
    if (![old, current].every(isText)) return file;
    const { patchBetween } = await import('../commit/patch.ts');
    return { ...file, patch: patchBetween(old.toString(), current.toString()) };
  };
  return Promise.all(files.filter((file) => isUnder(file, path)).map(withPatch));
}
