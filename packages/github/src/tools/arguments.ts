import { z } from '@plugboard/core';

const LONGEST_BODY = 65_536;
const ISO_DATE = /^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+))?$/;

// These are checked by refinements, because a `minimum` or `pattern` would cost tokens in every tool.
export const id = z.int().refine((value) => value > 0, 'must be 1 or more');
export const filledText = z.string().refine((value) => value.trim() !== '', 'must not be empty');
export const markdown = z
  .string()
  .refine((value) => [...value].length <= LONGEST_BODY, 'GitHub takes at most 65,536 characters');
export const sha = z
  .string()
  .refine((value) => /^[\da-f]{7,64}$/i.test(value), 'must be a commit SHA of 7 or more digits');
export const since = z
  .string()
  .refine(
    (value) => ISO_DATE.test(value) && !Number.isNaN(Date.parse(value)),
    'must be like 2026-03-31 or 2026-03-31T09:00:00Z',
  )
  .transform((value) => new Date(value).toISOString().replace(/\.\d+/, ''))
  .optional()
  .describe('ISO date');

export const flag = z.boolean().optional();
export const names = z.array(z.string()).optional();
export const state = z.enum(['open', 'closed', 'all']).optional();
