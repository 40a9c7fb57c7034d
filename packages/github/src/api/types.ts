import type { components } from '@octokit/openapi-types';
import type { Endpoints } from '@octokit/types';

export type Schema<Name extends keyof components['schemas']> = components['schemas'][Name];

export type Route = keyof Endpoints;
export type Params<Name> = Name extends Route ? Omit<Endpoints[Name]['parameters'], 'owner' | 'repo'> : never;
export type Data<Name> = Name extends Route ? Endpoints[Name]['response']['data'] : never;

type Shortened<Name> = Name extends `${infer Method} /repos/{owner}/{repo}/${infer Rest}`
  ? `${Method} /${Rest}`
  : never;

/** A route with `/repos/{owner}/{repo}` left out, such as `GET /issues`. */
export type RepoRoute = Shortened<Route>;
export type FullRoute<Short> = Short extends `${infer Method} ${infer Rest}`
  ? `${Method} /repos/{owner}/{repo}${Rest}`
  : never;
