import { type Call, z } from '@plugboard/core';
import type { Client } from './api/client.ts';
import type { Repo } from './api/repo.ts';
import type { Session } from './api/session.ts';
import type { Scope } from './scope/scope.ts';

export interface Backends {
  scope: Scope;
  client: () => Promise<Client>;
}

export type GitHubCall = Call<Backends>;

/** The schema of `repo`, which is optional where exactly one repository is named. */
export type RepoArgument = z.ZodType<string | undefined>;

export async function sessionOf({ client, flags, signal }: GitHubCall): Promise<Session> {
  return (await client())(flags, signal);
}

export async function open(call: GitHubCall, repo: string | undefined): Promise<Repo> {
  return (await sessionOf(call)).repo(repo);
}

export const text = z.string().optional();
export const flag = z.boolean().optional();
export const names = z.array(z.string()).optional();
/** Checked without a `minimum`, which would cost tokens in every tool. */
export const id = z.int().refine((value) => value > 0, 'must be 1 or more');
export const filled = z.string().refine((value) => value.trim() !== '', 'must not be empty');
export const message = z
  .string()
  .refine((value) => [...value].length <= 65_536, 'GitHub takes at most 65,536 characters');
export const sha = z
  .string()
  .refine((value) => /^[\da-f]{7,64}$/i.test(value), 'must be a commit SHA of 7 or more digits');
export const state = z.enum(['open', 'closed', 'all']).optional();
export const since = z
  .string()
  .refine(
    (value) => /^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+))?$/.test(value) && !Number.isNaN(Date.parse(value)),
    'must be like 2026-03-31 or 2026-03-31T09:00:00Z',
  )
  .transform((value) => `${new Date(value).toISOString().slice(0, 19)}Z`)
  .optional()
  .describe('ISO date');
