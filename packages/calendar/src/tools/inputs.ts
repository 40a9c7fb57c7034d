import { z } from '@plugboard/core';

const short = z.string().max(1000);

export const wholeNumber = (least: number, most: number) => z.int().min(least).max(most);
export const id = z.string().describe('From list_events');
export const timezone = z.string().describe("IANA zone for times without an offset; default: the user's").optional();
export const offset = z.number().min(0).describe('To go on from a cut reply').optional();
export const calendars = z.array(z.string()).describe('Names; default: all').optional();
export const emails = z.array(short).max(500).optional();
export const scope = z.enum(['this', 'following', 'all']).describe('Required if the event repeats').optional();

export const range = {
  start: z.string().describe('2027-03-01 or 2027-03-01T09:00, with or without an offset'),
  end: z.string().describe('Exclusive'),
  timezone,
};

export const title = short.trim().min(1);

export const details = {
  location: short.optional(),
  description: z.string().max(50_000).optional(),
  reminders: z.array(wholeNumber(0, 525_600)).max(20).describe('Minutes before the start').optional(),
  busy: z.boolean().describe('false leaves the time free').optional(),
};
