import { join } from 'node:path';
import { binOf, type Launch, scratchDir } from '@plugboard/testkit';

export const MONTH = { start: '2027-03-01', end: '2027-04-01' };

const DAY = 86_400_000;
const FIRST_DAY = Date.UTC(2018, 0, 1);
const DAYS = 3652;
const TITLES = [
  'Design review',
  'Lunch with Ines',
  'Budget planning',
  'Dentist',
  'Team stand-up',
  'Call with the supplier',
  'Interview',
];
const ZONES = ['Europe/Berlin', 'Europe/Berlin', 'America/New_York'];

const date = (day: number): string => new Date(FIRST_DAY + day * DAY).toISOString().slice(0, 10).replaceAll('-', '');

function eventLines(index: number, seriesEvery: number): string[][] {
  const day = (index * 7919) % DAYS;
  const hour = 10 + (index % 6);
  const at = (name: string, later = 0, minutes = '00'): string =>
    `${name};TZID=${ZONES[index % ZONES.length]}:${date(day + later)}T${hour}${minutes}00`;
  const details = [
    `UID:event-${index}@harbour.example`,
    'DTSTAMP:20270101T080000Z',
    `SUMMARY:${TITLES[index % TITLES.length]}`,
    ...(index % 4 === 0 ? ['LOCATION:Room 4'] : []),
    `DESCRIPTION:Notes for item ${index}. Bring the figures\\, and the draft.`,
    'ORGANIZER;CN=Ines Duarte:mailto:ines@harbour.example',
    'ATTENDEE;CN=Sam Okafor;PARTSTAT=NEEDS-ACTION:mailto:sam@harbour.example',
  ];
  if (index % 20 === 1)
    return [[...details, `DTSTART;VALUE=DATE:${date(day)}`, `DTEND;VALUE=DATE:${date(day + 1)}`, 'TRANSP:TRANSPARENT']];
  const timed = [...details, at('DTSTART'), at('DTEND', 0, '30')];
  if (index % seriesEvery !== 0) return [timed];
  const ending = ['', ';COUNT=30', `;UNTIL=${date(day + 400)}T000000Z`, ';COUNT=100'][(index / seriesEvery) % 4];
  return [
    [...timed, `RRULE:FREQ=WEEKLY${ending}`, at('EXDATE', 7)],
    [...details, at('RECURRENCE-ID', 14), at('DTSTART', 15), at('DTEND', 15, '30')],
  ];
}

/** Events over ten years. One in `seriesEvery` is a weekly series with an exclusion and a moved occurrence. */
export const buildEvents = (count: number, seriesEvery = 5): string[] =>
  Array.from({ length: count }, (_, index) =>
    eventLines(index, seriesEvery)
      .flatMap((lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT', ''].join('\r\n'))
      .join(''),
  );

const observance = (kind: string, start: string, from: string, to: string, day: string): string =>
  `BEGIN:${kind}|DTSTART:${start}|TZOFFSETFROM:${from}|TZOFFSETTO:${to}|RRULE:FREQ=YEARLY;BYMONTH=${Number(start.slice(4, 6))};BYDAY=${day}|END:${kind}|`;
const DEFINITIONS = {
  'Europe/Berlin':
    observance('DAYLIGHT', '19810329T020000', '+0100', '+0200', '-1SU') +
    observance('STANDARD', '19961027T030000', '+0200', '+0100', '-1SU'),
  'America/New_York':
    observance('DAYLIGHT', '20070311T020000', '-0500', '-0400', '2SU') +
    observance('STANDARD', '20071104T020000', '-0400', '-0500', '1SU'),
};

/** With a VTIMEZONE for each zone that it uses, as calendar programs write it. */
export function buildCalendar(events: string[]): string {
  const zones = Object.entries(DEFINITIONS)
    .filter(([tzid]) => events.some((event) => event.includes(tzid)))
    .map(([tzid, observances]) => `BEGIN:VTIMEZONE|TZID:${tzid}|${observances}END:VTIMEZONE|`);
  const head = `BEGIN:VCALENDAR|VERSION:2.0|PRODID:-//Plugboard//Bench//EN|${zones.join('')}`;
  return `${head.replaceAll('|', '\r\n')}${events.join('')}END:VCALENDAR\r\n`;
}

export const saveCalendar = (events: string[]): string =>
  join(scratchDir({ 'work.ics': buildCalendar(events) }), 'work.ics');

export const serverOn = (...args: string[]): Launch => ({
  bin: binOf('packages/calendar'),
  args: [...args, '--timezone', 'UTC', '--email', 'sam@harbour.example'],
});
