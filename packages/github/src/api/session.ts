import { setTimeout as sleep } from 'node:timers/promises';
import { type CallerFlags, Conflict, InvalidInput, Refused, Unavailable } from '@plugboard/core';
import { parseLink } from '../scope/link.ts';
import type { Scope } from '../scope/scope.ts';
import { addressOf, nextPlace, pagingAt } from './address.ts';
import { downloadLines } from './download.ts';
import { type Answer, failureOf } from './failures.ts';
import { Repo } from './repo.ts';
import type { Shared } from './shared.ts';
import { JSON_TYPE } from './transport.ts';
import type { Data, Page, Params, Route, Schema } from './types.ts';

const MOST_REDIRECTS = 3;
const PRIVATE_READ = 'read private content';

const isRedirect = ({ status }: Answer): boolean => [301, 302, 307, 308].includes(status);

function jsonIn<Content>({ body }: Answer, otherwise: string): Content {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Unavailable(otherwise);
  }
}

const dataIn = <Content>(answer: Answer): Content =>
  jsonIn(answer, "The reply is cut off, or is not from GitHub's API. Try again, then check --api-url.");

/** One call's view of GitHub. Every request passes through here, where scope and private reads are tracked. */
export class Session {
  readonly scope: Scope;
  readonly signal: AbortSignal;
  readonly #shared: Shared;
  readonly #flags: CallerFlags;
  readonly #infos = new Map<string, Promise<Schema<'full-repository'>>>();

  constructor(shared: Shared, flags: CallerFlags, signal: AbortSignal) {
    this.#shared = shared;
    this.#flags = flags;
    this.scope = shared.scope;
    this.signal = signal;
  }

  get hasToken(): boolean {
    return this.#shared.transport.hasToken;
  }

  async mustAskBeforePublishing(): Promise<boolean> {
    return !this.#shared.allowsPublicWrites && this.#flags.isRaised(PRIVATE_READ);
  }

  requireToken(): void {
    if (!this.hasToken)
      throw new Refused('This needs a login. Set GITHUB_TOKEN or run gh auth login, then restart the server.');
  }

  repo(given: string | undefined): Repo {
    const link = parseLink(given || (this.scope.only ?? ''), this.#shared.host.web);
    this.scope.require(link.repo);
    return new Repo(this, link);
  }

  notePrivateRead(): void {
    this.#flags.raise(PRIVATE_READ);
  }

  /** Finds out whether this repository is private, unless the answer could change nothing. */
  async noteRead(fullName: string): Promise<void> {
    if (!this.hasToken || this.#shared.allowsPublicWrites) return;
    // Raising it again keeps it alive for the other replicas.
    if (this.#flags.isRaisedHere(PRIVATE_READ)) this.notePrivateRead();
    else await this.info(fullName);
  }

  /** Asked anew in each call, because visibility can change. An ETag makes that free. */
  info(fullName: string): Promise<Schema<'full-repository'>> {
    const [owner, repo] = fullName.split('/');
    const info =
      this.#infos.get(fullName) ??
      this.fetch('GET /repos/{owner}/{repo}', { owner, repo }).then((answer) => this.#admit(dataIn(answer)));
    this.#infos.set(fullName, info);
    return info;
  }

  async page<Name extends Route>(
    route: Name,
    params: Params<Name>,
    place = '',
    accept = JSON_TYPE,
  ): Promise<Page<Data<Name>>> {
    const answer = await this.fetch(route, { ...params, ...pagingAt(place) }, accept);
    return { data: dataIn(answer), next: nextPlace(answer.headers) };
  }

  async fetch(route: Route, params: object, accept = JSON_TYPE): Promise<Answer> {
    const { url } = addressOf(this.#shared.host.api, route, params);
    return this.#success('GET', url, await this.#read(url, accept, false));
  }

  async lines(route: Route, params: object, onLine: (line: string) => void): Promise<void> {
    const { url } = addressOf(this.#shared.host.api, route, params);
    const answer = await this.#read(url, JSON_TYPE, true);
    const location = answer.headers.location;
    if (location) return downloadLines(new URL(location, url), url, this.signal, onLine);
    for (const line of this.#success('GET', url, answer).body.toString().split('\n')) onLine(line);
  }

  /** `check` says how to learn whether it took effect, should the reply be lost. */
  async write<Content>(route: Route, params: object, check: string): Promise<Content> {
    const { method, url, body } = addressOf(this.#shared.host.api, route, params);
    const unknown = `The outcome is unknown: no clear answer came, and the write was not sent again. Before you retry, ${check}.`;
    const answer = await this.#shared.transport.write(method, url, body, this.signal);
    if (!answer) throw new Unavailable(unknown);
    if (isRedirect(answer))
      throw new Conflict('It has moved, so this write changed nothing. Read it again for its new address.');
    this.#success(method, url, answer);
    // A re-run is the one write whose reply may have no body.
    return route.endsWith('/rerun-failed-jobs') ? (undefined as Content) : jsonIn(answer, unknown);
  }

  /** GitHub asks for a second between the writes of a batch. Batches that overlap share the pace. */
  async pace(): Promise<void> {
    const wait = Math.max(0, this.#shared.nextBulkWrite - Date.now());
    this.#shared.nextBulkWrite = Date.now() + wait + this.#shared.writeGapMs;
    if (wait > 0) await sleep(wait, undefined, { signal: this.signal }).catch(() => {});
    this.signal.throwIfAborted();
  }

  #admit(info: Schema<'full-repository'>): Schema<'full-repository'> {
    if (!this.scope.allows(info.full_name)) throw this.scope.refusal('It has moved, and its new place');
    if (info.private !== false) this.notePrivateRead();
    return info;
  }

  #success(method: string, url: URL, answer: Answer): Answer {
    if (answer.status < 300) return answer;
    const path = decodeURIComponent(`${url.origin}${url.pathname}`.slice(this.#shared.host.api.length));
    const ref = url.searchParams.get('ref') ?? url.searchParams.get('sha');
    throw failureOf(method, ref ? `${path} at ${ref}` : path, answer, this.hasToken);
  }

  async #read(start: URL, accept: string, stopsAtDownload: boolean): Promise<Answer> {
    let url = start;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const answer = await this.#shared.transport.read(url, accept, this.signal);
      if (!isRedirect(answer) || (stopsAtDownload && answer.status === 302)) return answer;
      url = new URL(answer.headers.location ?? '', url);
      await this.#admitRedirect(url);
    }
    throw new Unavailable('GitHub redirected this request in a circle. Check the name and --api-url.');
  }

  /** A renamed repository or a transferred issue is followed only into a repository in scope. */
  async #admitRedirect({ href, origin }: URL): Promise<void> {
    const { host, transport } = this.#shared;
    const path = href.startsWith(`${host.api}/`) ? href.slice(host.api.length) : '';
    const [root, fullName] = /^\/(?:repositories\/\d+|repos\/([^/]+\/[^/?]+))(?=$|[/?])/.exec(path) ?? [];
    if (!root) throw new InvalidInput(`The API redirected to ${origin}, to no repository of its own. Check --api-url.`);
    if (fullName && !this.scope.allows(fullName)) throw this.scope.refusal('It has moved, and its new place');
    const url = new URL(host.api + root);
    this.#admit(dataIn(this.#success('GET', url, await transport.read(url, JSON_TYPE, this.signal))));
  }
}
