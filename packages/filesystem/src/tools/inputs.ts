import { z } from '@plugboard/core';

export const path = z.string();
/** The official server lists its counts as plain numbers; the bounds are checked without costing tokens. */
export const amount = z
  .int()
  .refine((value) => value >= 0, 'expected 0 or more')
  .optional();
export const globs = z
  .array(z.string())
  .refine(({ length }) => length <= 200, 'expected 200 globs at most')
  .optional();
export const edits = z.array(z.object({ oldText: z.string(), newText: z.string() }));
export const transfer = z.object({ source: path, destination: path });
