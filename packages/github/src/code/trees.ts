import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';

export type TreeEntry = Schema<'git-tree'>['tree'][number];

/** A path as people type it, in the form that git stores. */
export function tidyPath(path = ''): string {
  const names = path.split('/').filter((name) => name && name !== '.');
  return names.join('/');
}

/** Finds entries one folder at a time, so no size of repository truncates the answer. */
export class TreeWalker {
  readonly #repo: Repo;
  readonly #rootSha: string;
  readonly #folders = new Map<string, Promise<Map<string, TreeEntry>>>();

  constructor(repo: Repo, rootSha: string) {
    this.#repo = repo;
    this.#rootSha = rootSha;
  }

  async find(path: string): Promise<TreeEntry | undefined> {
    if (path === '') return { path, mode: '040000', type: 'tree', sha: this.#rootSha };
    const slash = path.lastIndexOf('/');
    const parent = await this.find(path.slice(0, Math.max(slash, 0)));
    if (parent?.type !== 'tree') return undefined;
    const folder = this.#folders.get(parent.sha) ?? this.#loadFolder(parent.sha);
    this.#folders.set(parent.sha, folder);
    return (await folder).get(path.slice(slash + 1));
  }

  async #loadFolder(sha: string): Promise<Map<string, TreeEntry>> {
    const { tree } = await this.#repo.get('GET /git/trees/{tree_sha}', { tree_sha: sha });
    return new Map(tree.map((entry) => [entry.path, entry]));
  }
}
