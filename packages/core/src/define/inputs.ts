import * as z from 'zod';

/**
 * An optional name, id or cursor. Since it cannot be empty, the "" that a host sends for a blank field means absent.
 * A refinement, unlike `min`, costs no tokens in the tool list.
 */
export const optionalName = z
  .string()
  .refine((value) => value !== '')
  .optional();
