import { optionalName, z } from '@plugboard/core';

export const path = z.string();
export const encoding = optionalName;
// Refinements are checked without costing tokens in the tool list.
export const amount = z
  .int()
  .refine((value) => value >= 0, 'expected 0 or more')
  .optional();
export const globs = z
  .array(z.string())
  .refine(({ length }) => length <= 200, 'expected 200 globs at most')
  .optional();
export const edits = z.array(
  z.object({ oldText: z.string(), newText: z.string(), replaceAll: z.boolean().optional() }),
);
export const transfer = z.object({ source: path, destination: path });
