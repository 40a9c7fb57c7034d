import { connect } from '@plugboard/testkit';
import type { SweepCall, Workload } from '../../suite.ts';
import { buildEvents, saveCalendar, MONTH, serverOn } from './data.ts';

const WEEK = { start: '2027-03-08', end: '2027-03-15' };
const WATCH = `BEGIN:VEVENT
UID:watch@harbour.example
DTSTART:20270301T060000Z
DTEND:20270301T063000Z
RRULE:FREQ=DAILY
SUMMARY:Morning watch
ATTENDEE:mailto:sam@harbour.example
END:VEVENT
`.replaceAll('\n', '\r\n');

export async function workload(size: 'small' | 'large'): Promise<Workload> {
  const count = size === 'small' ? 1000 : 10_000;
  const server = serverOn(saveCalendar([...buildEvents(count - 1), WATCH]));
  const calendar = await connect(server);
  const agenda = await calendar.text('list_events', { ...MONTH, query: 'watch' }).finally(calendar.close);
  const ids = agenda.match(/\d{15}_\d+/g) ?? [];
  const evening = (round: number, hour: number): string => `2027-03-${10 + round}T${hour}:00`;

  const calls: SweepCall[] = [
    { tool: 'list_events', input: () => WEEK, expect: /^Mon 2027-03-08\n(?:all day.*\n)*06:00-06:30 Morning watch/m },
    { tool: 'list_calendars', input: () => ({}), expect: new RegExp(`work: ${count / 100}\\d\\d events, writable`) },
    { tool: 'get_event', input: () => ({ id: ids[28] }), expect: /Mon 2027-03-29 06:00-06:30 UTC[^]*FREQ=DAILY/ },
    {
      tool: 'find_free_slots',
      input: () => ({ ...MONTH, hours: '05:00-07:00', minutes: 60 }),
      expect: /^31 free windows[^]*\nMon 2027-03-29 05:00-06:00\n/,
    },
    {
      tool: 'create_event',
      input: (round) => ({
        title: 'Supper',
        start: evening(round, 21),
        end: evening(round, 22),
        recurrence: 'FREQ=WEEKLY',
      }),
      expect: /^Created .* 21:00-22:00 UTC$/,
    },
    {
      tool: 'update_event',
      input: (round) => ({ id: ids[round], scope: 'this', start: evening(round, 23) }),
      expect: /^Saved .* 23:00-23:30 UTC$/,
    },
    {
      tool: 'respond_to_event',
      input: (round) => ({ id: ids[round], scope: 'this', response: 'accepted' }),
      expect: /^Saved .* 23:00-23:30 UTC$/,
    },
    {
      tool: 'delete_event',
      input: (round) => ({ id: ids[round], scope: 'this' }),
      expect: /^Deleted one occurrence: .* 23:00-23:30 UTC$/,
    },
  ];
  return { server, calls };
}
