import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, connect, scratchDir } from '@plugboard/testkit';
import { afterAll, beforeAll, expect } from 'vitest';

export const bin = binOf('packages/calendar');
export const SEED = 20_270_102;
export const SAMPLE = readFileSync(join(import.meta.dirname, '../sample/harbour.ics'), 'utf8');
export const MARCH = { start: '2027-03-01', end: '2027-04-01' };

/** An event from its lines, separated by spaces or given one by one. */
export function vevent(uid, times, ...lines) {
  const title = lines.some((line) => line.startsWith('SUMMARY')) ? [] : [`SUMMARY:${uid}`];
  return ['BEGIN:VEVENT', `UID:${uid}`, ...times.split(' '), ...title, ...lines, 'END:VEVENT'].join('\r\n');
}

export const ics = (...parts) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//Test//EN', ...parts, 'END:VCALENDAR', ''].join('\r\n');

export const berlin = (start, end) => `DTSTART;TZID=Europe/Berlin:${start}00 DTEND;TZID=Europe/Berlin:${end}00`;

function withShortcuts(server) {
  const events = async (input = {}) => {
    const answer = await server.call('list_events', { ...MARCH, ...input });
    if (answer.isError) throw new Error(answer.text);
    return answer.structuredContent.events;
  };
  return {
    ...server,
    events,
    /** Each event as "03-01T09:00 title". */
    agenda: async (input) => (await events(input)).map(({ start, title }) => `${start.slice(5, 16)} ${title}`),
    idOn: async (day, input) => (await events({ start: day, end: day, ...input }))[0].id,
  };
}

export async function open(args, options = {}) {
  const all = ['--structured', '--timezone', 'Europe/Berlin', '--email', 'sam@harbour.example', ...args];
  return withShortcuts(await connect({ bin, approve: true, ...options, args: all }));
}

/** A server for one test. */
export async function withServer(args, options, use) {
  const server = await open(args, options);
  try {
    return await use(server);
  } finally {
    await server.close();
  }
}

/** Every reply that a model gets by doing what each notice says, checked against the budget. */
export function followNotices(path, budget, tool, input) {
  return withServer([path, '--max-output', String(budget)], {}, async (server) => {
    const replies = [];
    for (let next = '{}'; next;) {
      const reply = await server.call(tool, { ...input, ...JSON.parse(next) });
      expect(reply.isError, reply.text).toBeFalsy();
      expect(Buffer.byteLength(reply.text)).toBeLessThanOrEqual(budget);
      replies.push(reply);
      next = /Next: repeat with (.*)\]$/.exec(reply.text)?.[1];
    }
    return replies;
  });
}

/** One server for a file's tests, on a calendar that each test fills. */
export function serving(options = {}, args = []) {
  const path = join(scratchDir({ 'own.ics': SAMPLE }), 'own.ics');
  const calendar = {
    path,
    write: (text) => writeFileSync(path, text),
    fill: (...parts) => writeFileSync(path, ics(...parts)),
    read: () => readFileSync(path, 'utf8'),
  };
  beforeAll(async () => void Object.assign(calendar, await open([path, ...args], options)));
  afterAll(() => calendar.close());
  return calendar;
}

/** The lines that only one of two texts has, as "-old" and "+new", without the time of the edit. */
export function changedLines(before, after) {
  const [old, now] = [before, after].map((text) => text.split(/(?<=\n)/).filter((line) => !line.startsWith('DTSTAMP')));
  const only = (lines, others, sign) => {
    const left = [...others];
    return lines
      .filter((line) => !left.includes(line) || !left.splice(left.indexOf(line), 1))
      .map((line) => sign + line.trimEnd());
  };
  return [...only(old, now, '-'), ...only(now, old, '+')];
}

/** A reply without the tags around other people's text, or the ids. */
export const plain = (text) => text.replace(/\n?<\/?untrusted-\d+>| \[\d{15}[\d_-]*\]/g, '').trim();
export const idIn = (text) => /\[(\d{15}[\d_-]*)\]/.exec(text)[1];
