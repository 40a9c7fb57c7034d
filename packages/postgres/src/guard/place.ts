import { clipBytes } from '@plugboard/core';
import { foldName } from '../sql/text.ts';
import type { FunctionFact } from './facts.ts';

/** Where in a statement's reach something is met. */
export interface Place {
  /** How it is reached, such as `['view public.v', 'function public.f']`. */
  route: string[];
  /** Whether names here are unresolved, so that any type in sight may be made or cast. */
  isText: boolean;
  /** The search path in force: the login's, one that a function has set, or one that cannot be known. */
  path: 'login' | 'unknown' | string[];
  /** PostgreSQL's own views, such as pg_roles, read the secret catalogs and leave the secrets out. */
  inBuiltInView?: boolean;
}

const MOST_NAME_BYTES = 63;

export const TOP_LEVEL: Place = { route: [], isText: false, path: 'login' };

export function enter({ route, path }: Place, label: string, isText = false): Place {
  return { route: [...route, label], isText, path };
}

export function enterFunction(from: Place, { schema, name, settings, isDefiner }: FunctionFact): Place {
  const place = enter(from, `function ${schema}.${name}`);
  const own = settings?.find((setting) => setting.startsWith('search_path='))?.slice('search_path='.length);
  // Another role has another "$user", and may use other schemas.
  const changesRole = isDefiner || settings?.some((setting) => /^(role|session_authorization)=/.test(setting));
  if (own === undefined) return changesRole && from.path === 'login' ? { ...place, path: 'unknown' } : place;
  const schemas = (own.match(/"(?:[^"]|"")*"|[^\s,]+/g) ?? []).map(foldName);
  return { ...place, path: schemas.includes('$user') ? 'unknown' : ['pg_catalog', ...schemas] };
}

/** Whether a name written here with the schema `written`, or with none, could mean this object. */
export function couldMean(
  { path }: Place,
  written: string | undefined,
  object: { schema: string; isOnPath?: boolean },
): boolean {
  if (written !== undefined) return truncateName(written) === object.schema;
  if (path === 'login') return object.isOnPath ?? true;
  return path === 'unknown' || path.some((schema) => truncateName(schema) === object.schema);
}

/** A name as PostgreSQL keeps it. */
export function truncateName(name: string): string {
  return clipBytes(name, MOST_NAME_BYTES);
}
