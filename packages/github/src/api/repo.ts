import { LimitExceeded } from '@plugboard/core';
import { type Link, requireArgument } from '../scope/link.ts';
import type { Batch } from './batches.ts';
import type { OnLine } from './download.ts';
import type { GitHub, RepoInfo } from './github.ts';
import type { Data, FullRoute, Params, RepoRoute, Route } from './types.ts';

const MOST_BATCHES = 100;
const RAW_TYPE = 'application/vnd.github.raw+json';

type RepoParams<Name> = Params<FullRoute<Name>>;
type RepoData<Name> = Data<FullRoute<Name>>;

const expandRoute = (route: RepoRoute): Route => route.replace(' ', ' /repos/{owner}/{repo}') as Route;

function addRepoName(fullName: string, params: object): object {
  const [owner, repo] = fullName.split('/');
  return { ...params, owner, repo };
}

/** A repository in scope, for the length of one call. */
export class Repo {
  readonly github: GitHub;
  readonly link: Link;
  readonly name: string;

  /** `given` is a name or a URL, and may be left out where the scope is one repository. */
  constructor(github: GitHub, given: string | undefined) {
    this.github = github;
    this.link = github.scope.resolve(given);
    this.name = this.link.repo;
  }

  /** The number of an issue or pull request, from the argument or the pasted URL. */
  requireNumber(given: number | undefined): number {
    return requireArgument('number', given, this.link.number);
  }

  getInfo(): Promise<RepoInfo> {
    return this.github.getInfo(this.name);
  }

  getBatch<Name extends RepoRoute>(
    route: Name,
    params: RepoParams<Name>,
    position = '',
  ): Promise<Batch<RepoData<Name>>> {
    const reading = this.github.getBatch(expandRoute(route), addRepoName(this.name, params) as never, position);
    return this.#noteRead(reading) as never;
  }

  async get<Name extends RepoRoute>(route: Name, params: RepoParams<Name>): Promise<RepoData<Name>> {
    return (await this.getBatch(route, params)).data;
  }

  /** The content of every batch of a list. */
  async getAll<Name extends RepoRoute>(route: Name, params: RepoParams<Name>): Promise<RepoData<Name>[]> {
    const contents: RepoData<Name>[] = [];
    let position = '';
    while (contents.length < MOST_BATCHES) {
      const { data, next } = await this.getBatch(route, { ...params, per_page: 100 }, position);
      contents.push(data);
      if (next === undefined) return contents;
      position = next;
    }
    throw new LimitExceeded('That list has over 10,000 entries. Read it on the web.');
  }

  async getRawFile(path: string, ref: string | undefined): Promise<Buffer> {
    const params = addRepoName(this.name, { path, ref });
    const { body } = await this.#noteRead(this.github.read(expandRoute('GET /contents/{path}'), params, RAW_TYPE));
    return body;
  }

  readLog(job: number, onLine: OnLine): Promise<void> {
    const params = addRepoName(this.name, { job_id: job });
    return this.#noteRead(this.github.readLog(expandRoute('GET /actions/jobs/{job_id}/logs'), params, onLine));
  }

  /** Goes to the repository's current name, since a write follows no redirect. */
  async write<Name extends RepoRoute>(
    route: Name,
    params: RepoParams<Name>,
    howToCheck: string,
  ): Promise<RepoData<Name>> {
    const { full_name: currentName } = await this.getInfo();
    return this.github.write(expandRoute(route), addRepoName(currentName, params), howToCheck);
  }

  /** If both fail, the reading's own error says more. */
  async #noteRead<Result>(reading: Promise<Result>): Promise<Result> {
    const noting = this.github.noteRead(this.name);
    noting.catch(() => {});
    const result = await reading;
    await noting;
    return result;
  }
}
