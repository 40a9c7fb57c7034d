import { optionalName, z } from '@plugboard/core';

const short = z.string().max(1000);

export const MINUTES_IN_A_YEAR = 525_600;

/** Like `optionalName`, it makes "" mean absent at no cost in tokens. */
export function nonEmpty(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(longest)
    .refine((text) => text !== '', 'it is empty, so leave it out');
}

export const id = z.string().describe('From list_events');
export const timezone = optionalName.describe("IANA zone for times without an offset; default: the user's");
export const offset = z.number().min(0).describe('To go on from a cut reply').optional();
export const calendars = z.array(z.string()).describe('Names; default: all').optional();
export const emails = z.array(short).max(500).optional();
export const scope = z.enum(['this', 'following', 'all']).describe('Required if the event repeats').optional();

export const range = {
  start: z.string().describe('2027-03-01 or 2027-03-01T09:00, with or without an offset'),
  end: z.string().describe('Exclusive'),
  timezone,
};

export const rule = nonEmpty(2000).optional();
export const title = short.trim().min(1);

export const details = {
  location: short.optional(),
  description: z.string().max(50_000).optional(),
  reminders: z.array(z.int().min(0).max(MINUTES_IN_A_YEAR)).max(20).describe('Minutes before the start').optional(),
  busy: z.boolean().describe('false leaves the time free').optional(),
};
