import { z } from '@plugboard/core';

const exactNumber = z.number().refine((value) => !Number.isInteger(value) || Number.isSafeInteger(value), {
  error: 'a number this large has lost digits in JSON, so send it as a string',
});

export const params = z
  .array(
    z
      .union([z.string(), exactNumber, z.boolean(), z.null()], {
        error: 'send an array or JSON as a string that PostgreSQL reads, such as "{1,2}"',
      })
      .transform((value) => (value === null ? null : String(value))),
  )
  .max(10_000)
  .optional()
  .describe('Values for $1, $2…');

export const offset = z.int().min(0).optional();
