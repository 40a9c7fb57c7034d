import type { Octokit } from '@octokit/core';
import { type CallerFlags, Conflict, InvalidInput, Refused, Unavailable } from '@plugboard/core';
import type { Host } from '../scope/host.ts';
import type { Scope } from '../scope/scope.ts';
import { type Batch, findNextPosition, parsePosition } from './batches.ts';
import { downloadLog, type OnLine, splitLines } from './download.ts';
import { requestRoute, type RouteRequest } from './request.ts';
import type { ApiRequest, ApiResponse, Transport } from './transport.ts';
import type { Data, Params, Route, Schema } from './types.ts';

const MOST_REDIRECTS = 3;
const PRIVATE_READ = 'read private content';
const MOVED = 'It has moved, and its new place';
const NOT_JSON = "The reply is cut off, or is not from GitHub's API. Try again, then check --api-url.";
const REPOSITORY_ROOT = /^\/(?:repositories\/\d+|repos\/([\w-]+\/[\w.-]+))(?=$|[/?])/;

export interface Settings {
  host: Host;
  scope: Scope;
  token: string | undefined;
  /** For files that have no byte-order mark. */
  encoding: string | undefined;
  allowsPublicWrites: boolean;
  writeGapMs: number;
}

/** What all calls share. */
interface Connection {
  settings: Settings;
  octokit: Octokit;
  transport: Transport;
}

export type RepoInfo = Schema<'full-repository'>;

const isRedirect = ({ status }: ApiResponse): boolean => status >= 300 && status < 400;

function parseJson<Content>({ body }: ApiResponse, complaint = NOT_JSON): Content {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Unavailable(complaint);
  }
}

/** One call's view of GitHub. Every request passes through here, where scope and private reads are tracked. */
export class GitHub {
  readonly scope: Scope;
  readonly hasToken: boolean;
  readonly encoding: string | undefined;
  readonly signal: AbortSignal;
  readonly #connection: Connection;
  readonly #flags: CallerFlags;
  readonly #infos = new Map<string, Promise<RepoInfo>>();

  constructor(connection: Connection, flags: CallerFlags, signal: AbortSignal) {
    this.scope = connection.settings.scope;
    this.hasToken = connection.settings.token !== undefined;
    this.encoding = connection.settings.encoding;
    this.signal = signal;
    this.#connection = connection;
    this.#flags = flags;
  }

  requireToken(): void {
    if (this.hasToken) return;
    throw new Refused('This needs a login. Set GITHUB_TOKEN or run gh auth login, then restart the server.');
  }

  async mustAskBeforePublishing(): Promise<boolean> {
    return !this.#connection.settings.allowsPublicWrites && this.#flags.isRaised(PRIVATE_READ);
  }

  notePrivateRead(): void {
    this.#flags.raise(PRIVATE_READ);
  }

  /** Finds out whether this repository is private, unless the answer could change nothing. */
  async noteRead(fullName: string): Promise<void> {
    if (!this.hasToken || this.#connection.settings.allowsPublicWrites) return;
    // Raising it again keeps it alive for the other replicas.
    if (this.#flags.isRaisedHere(PRIVATE_READ)) this.notePrivateRead();
    else await this.getInfo(fullName);
  }

  /** Asked anew in each call, because visibility can change. An ETag makes that free. */
  getInfo(fullName: string): Promise<RepoInfo> {
    const [owner, repo] = fullName.split('/');
    const info =
      this.#infos.get(fullName) ??
      this.read('GET /repos/{owner}/{repo}', { owner, repo }).then((response) => this.#checkInfo(response));
    this.#infos.set(fullName, info);
    return info;
  }

  async getBatch<Name extends Route>(
    route: Name,
    params: Params<Name>,
    position = '',
    accept?: string,
  ): Promise<Batch<Data<Name>>> {
    const response = await this.read(route, { ...params, ...parsePosition(position) }, accept);
    return { data: parseJson(response), next: findNextPosition(response.headers.link?.toString()) };
  }

  read(route: Route, params: object, accept?: string): Promise<ApiResponse> {
    return this.#request({ route, params, accept, send: (request) => this.#followRedirects(request) });
  }

  async readLog(route: Route, params: object, onLine: OnLine): Promise<void> {
    const isDownload = ({ status }: ApiResponse): boolean => status === 302;
    const send = (request: ApiRequest): Promise<ApiResponse> => this.#followRedirects(request, isDownload);
    const { headers, body } = await this.#request({ route, params, send });
    if (!headers.location) return splitLines([body], onLine);
    const api = new URL(this.#connection.settings.host.api);
    return downloadLog(new URL(headers.location, api), api, this.signal, onLine);
  }

  /** `howToCheck` says how to learn whether it took effect, should the reply be lost. */
  async write<Content>(route: Route, params: object, howToCheck: string): Promise<Content> {
    const unknown = `The outcome is unknown: no clear answer came, and the write was not sent again. Before you retry, ${howToCheck}.`;
    const send = async (request: ApiRequest): Promise<ApiResponse> => {
      const response = await this.#connection.transport.write(request, this.signal);
      if (!response) throw new Unavailable(unknown);
      if (!isRedirect(response)) return response;
      throw new Conflict('It has moved, so this write changed nothing. Read it again for its new address.');
    };
    const response = await this.#request({ route, params, send });
    // A re-run is the one write whose reply may have no body.
    return route.endsWith('/rerun-failed-jobs') ? (undefined as Content) : parseJson(response, unknown);
  }

  waitToWrite(): Promise<void> {
    return this.#connection.transport.waitToWrite(this.signal);
  }

  #request(request: Omit<RouteRequest, 'hasToken'>): Promise<ApiResponse> {
    return requestRoute(this.#connection.octokit, { ...request, hasToken: this.hasToken });
  }

  #checkInfo(response: ApiResponse): RepoInfo {
    const info = parseJson<RepoInfo>(response);
    if (!info.full_name) throw new Unavailable(NOT_JSON);
    this.scope.require(info.full_name, MOVED);
    if (info.private !== false) this.notePrivateRead();
    return info;
  }

  async #followRedirects(request: ApiRequest, isFinal?: (response: ApiResponse) => boolean): Promise<ApiResponse> {
    let { url } = request;
    for (let followed = 0; followed <= MOST_REDIRECTS; followed++) {
      const response = await this.#connection.transport.read({ ...request, url }, this.signal);
      if (!isRedirect(response) || isFinal?.(response)) return response;
      url = new URL(response.headers.location ?? '', url);
      await this.#checkRedirect(url);
    }
    throw new Unavailable('GitHub redirected this request in a circle. Check the name and --api-url.');
  }

  /** A renamed repository or a transferred issue is followed only into a repository in scope. */
  async #checkRedirect({ href, origin }: URL): Promise<void> {
    const { settings, transport } = this.#connection;
    const path = href.startsWith(`${settings.host.api}/`) ? href.slice(settings.host.api.length) : '';
    const [root, fullName] = REPOSITORY_ROOT.exec(path) ?? [];
    if (!root) throw new InvalidInput(`The API redirected to ${origin}, to no repository of its own. Check --api-url.`);
    if (fullName) this.scope.require(fullName, MOVED);
    const send = (request: ApiRequest): Promise<ApiResponse> => transport.read(request, this.signal);
    this.#checkInfo(await this.#request({ route: `GET ${root}`, params: {}, send }));
  }
}
