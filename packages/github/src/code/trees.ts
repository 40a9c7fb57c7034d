import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';

export type Entry = Schema<'git-tree'>['tree'][number];

/** A path as people type it, in the form that git stores. */
export const tidyPath = (path: string): string =>
  path
    .split('/')
    .filter((step) => step && step !== '.')
    .join('/');

/** Finds entries one folder at a time, so no size of repository truncates the answer. */
export class TreeWalker {
  readonly #repo: Repo;
  readonly #root: string;
  readonly #folders = new Map<string, Promise<Map<string, Entry>>>();

  constructor(repo: Repo, rootSha: string) {
    this.#repo = repo;
    this.#root = rootSha;
  }

  async entryAt(path: string): Promise<Entry | undefined> {
    if (path === '') return { path, mode: '040000', type: 'tree', sha: this.#root };
    const slash = path.lastIndexOf('/');
    const parent = await this.entryAt(path.slice(0, Math.max(slash, 0)));
    if (parent?.type !== 'tree') return undefined;
    const folder =
      this.#folders.get(parent.sha) ??
      this.#repo
        .get('GET /git/trees/{tree_sha}', { tree_sha: parent.sha })
        .then(({ tree }) => new Map(tree.map((one) => [one.path, one])));
    this.#folders.set(parent.sha, folder);
    return (await folder).get(path.slice(slash + 1));
  }
}
