import { LimitExceeded } from '@plugboard/core';
import { type Link, required } from '../scope/link.ts';
import type { Session } from './session.ts';
import type { Data, InRepo, Page, Params, RepoRoute, Route, Schema } from './types.ts';

const MOST_PAGES = 100;

const fullRoute = (route: RepoRoute): Route => route.replace(' ', ' /repos/{owner}/{repo}') as Route;

function naming(fullName: string, params: object): object {
  const [owner, repo] = fullName.split('/');
  return { ...params, owner, repo };
}

/** A repository in scope, for the length of one call. */
export class Repo {
  readonly session: Session;
  readonly link: Link;
  readonly name: string;

  constructor(session: Session, link: Link) {
    this.session = session;
    this.link = link;
    this.name = link.repo;
  }

  /** The number of an issue or pull request, from the argument or the pasted URL. */
  number(given: number | undefined): number {
    return required('number', given, this.link.number);
  }

  info(): Promise<Schema<'full-repository'>> {
    return this.session.info(this.name);
  }

  page<Name extends RepoRoute>(
    route: Name,
    params: Params<InRepo<Name>>,
    place = '',
  ): Promise<Page<Data<InRepo<Name>>>> {
    return this.#noted(this.session.page(fullRoute(route), naming(this.name, params) as never, place)) as never;
  }

  async get<Name extends RepoRoute>(route: Name, params: Params<InRepo<Name>>): Promise<Data<InRepo<Name>>> {
    return (await this.page(route, params)).data;
  }

  /** Every page of a list. */
  async all<Name extends RepoRoute>(route: Name, params: Params<InRepo<Name>>): Promise<Data<InRepo<Name>>[]> {
    const pages: Data<InRepo<Name>>[] = [];
    for (let place: string | undefined = ''; place !== undefined;) {
      if (pages.length === MOST_PAGES)
        throw new LimitExceeded('That list has over 10,000 entries. Read it on the web.');
      const page: Page<Data<InRepo<Name>>> = await this.page(route, { ...params, per_page: 100 }, place);
      pages.push(page.data);
      place = page.next;
    }
    return pages;
  }

  async raw(path: string, ref: string | undefined): Promise<Buffer> {
    const params = naming(this.name, { path, ref });
    const answer = this.session.fetch(fullRoute('GET /contents/{path}'), params, 'application/vnd.github.raw+json');
    return (await this.#noted(answer)).body;
  }

  log(job: number, onLine: (line: string) => void): Promise<void> {
    const params = naming(this.name, { job_id: job });
    return this.#noted(this.session.lines(fullRoute('GET /actions/jobs/{job_id}/logs'), params, onLine));
  }

  /** Goes to the repository's current name, since a write follows no redirect. */
  async write<Name extends RepoRoute>(
    route: Name,
    params: Params<InRepo<Name>>,
    check: string,
  ): Promise<Data<InRepo<Name>>> {
    return this.session.write(fullRoute(route), naming((await this.info()).full_name, params), check);
  }

  /** If both fail, the reading's own error says more. */
  async #noted<Result>(reading: Promise<Result>): Promise<Result> {
    const noting = this.session.noteRead(this.name);
    noting.catch(() => {});
    const result = await reading;
    await noting;
    return result;
  }
}
