import { expect, test } from 'vitest';
import { ics, SAMPLE, vevent } from '../../test/serve.ts';
import { getEventId } from '../agenda/ids.ts';
import { readDocument } from '../events/document.ts';
import { listAllOccurrences } from '../events/occurrences.ts';
import { decodeCalendar } from '../ical/encoding.ts';
import { requireZone } from '../time/zone-rules.ts';
import { Creation } from './creation.ts';
import { Deletion } from './deletion.ts';
import { Update } from './update.ts';

const viewer = requireZone('Europe/Berlin');
const COURSE = ics(vevent('Course', 'DTSTART:20270301 RRULE:FREQ=DAILY;COUNT=5'));
const REVIEW = { title: 'Review', start: '2027-03-23T15:00', end: '2027-03-23T16:00', viewer };

/** `id` is that of a series' second occurrence, if it has one. */
function open(text, index = 0, sendsMail = false) {
  const document = readDocument('key', decodeCalendar(Buffer.from(text)));
  const calendar = { name: 'Harbour', origin: 'file own.ics', documents: [document], gaps: [], sendsMail };
  const snapshot = { calendars: [{ ...calendar, addresses: ['sam@harbour.example'], save() {} }], failures: [] };
  return { snapshot, id: getEventId('key', listAllOccurrences(document.series[index], viewer, 2).at(-1)) };
}

test('a new event says when and where', () => {
  expect(new Creation(open(SAMPLE).snapshot, undefined, REVIEW).summarize()).toEqual({
    what: 'Create "Review", Tue 2027-03-23 15:00-16:00',
    where: 'Harbour (file own.ics)',
  });
});

test('invitations are counted, however many they are', () => {
  const addAttendees = Array.from({ length: 40 }, (_, index) => `pilot${index}@harbour.example`);
  const changes = { ...REVIEW, addAttendees, recurrence: 'FREQ=WEEKLY;COUNT=3' };
  expect(new Creation(open(SAMPLE, 0, true).snapshot, undefined, changes).summarize()).toMatchObject({
    what: 'Create 3 occurrences of "Review" from Tue 2027-03-23 15:00-16:00',
    risk: 'May email 40 people: pilot0@harbour.example, pilot1@ha…',
  });
});

test.each([
  ['this', COURSE, 'Delete "Course", Tue 2027-03-02 all day', undefined],
  ['following', COURSE, 'Delete 4 occurrences of "Course" from Tue 2027-03-02', 'Deletes the rest of the series'],
  ['all', COURSE, 'Delete 5 occurrences of "Course"', 'Deletes the whole series'],
  ['all', SAMPLE, `Delete every occurrence of "Pilots' stand-up"`, 'Deletes the whole series'],
])('a deletion with scope %s says how much goes', (scope, text, what, risk) => {
  const { snapshot, id } = open(text);
  expect(new Deletion(snapshot, { id, scope }, viewer).summarize()).toMatchObject({ what, risk });
});

test('mail comes before a whole series, and a title keeps to its line', () => {
  const lines = [`SUMMARY:One\\n${'two '.repeat(50)}`, 'ATTENDEE:mailto:jo@harbour.example'];
  const { snapshot, id } = open(ics(vevent('x', 'DTSTART:20270301 RRULE:FREQ=DAILY', ...lines)));
  expect(new Deletion(snapshot, { id, scope: 'all' }, viewer).summarize()).toMatchObject({
    what: 'Delete every occurrence of "One two two two two two two t…"',
    risk: 'Once synced, may email 1 person: jo@harbour.example',
  });
});

test.each([
  [{ title: 'Briefing', location: '' }, ': erase location, set title', 'Changes the whole series'],
  [{ start: '2027-01-06T10:00' }, ': move to Wed 2027-01-06 10:00-10:15', 'Changes the whole series'],
  [{ recurrence: 'none' }, ': DELETE all but 1, erase repeats', 'Apart from this one, deletes the whole series'],
])('an update with %j names what changes', (changes, ending, risk) => {
  const { snapshot, id } = open(SAMPLE);
  expect(Update.change(snapshot, { id, scope: 'all' }, { ...changes, viewer }).summarize()).toMatchObject({
    what: `Change every occurrence of "Pilots' stand-up"${ending}`,
    risk,
  });
});

test.each([
  ['all', 'none', 'Change 5 occurrences of "Course": DELETE 4, erase repeats'],
  ['all', 'FREQ=DAILY;COUNT=2', 'Change 5 occurrences of "Course": DELETE 3, set repeats'],
  ['all', 'FREQ=DAILY;COUNT=9', 'Change 5 occurrences of "Course": set repeats'],
  ['following', 'FREQ=DAILY;COUNT=1', 'Change 4 occurrences of "Course": DELETE 3, set repeats (from Tue 2027-03-02)'],
])('a new rule for %s, %s, counts what it deletes', (scope, recurrence, what) => {
  const { snapshot, id } = open(COURSE);
  expect(Update.change(snapshot, { id, scope }, { recurrence, viewer }).summarize().what).toBe(what);
});

test('an occurrence that a new rule leaves out is not said to move', () => {
  const { snapshot, id } = open(COURSE);
  const update = Update.change(snapshot, { id, scope: 'all' }, { recurrence: 'FREQ=WEEKLY;COUNT=5', viewer });
  expect(update.summarize().what).not.toContain('move');
  expect(update.preview()).toMatch(/→ left out by the new rule\nNearest afterwards: Mon 2027-03-08/);
});

test('a wide title leaves room for the change, and an endless series says so', () => {
  const { snapshot, id } = open(ics(vevent('x', 'DTSTART:20270301T090000Z', `SUMMARY:${'港口'.repeat(20)}`)));
  expect(Update.change(snapshot, { id }, { start: '2027-03-02T10:00', viewer }).summarize().what).toMatch(
    /^Change "港口港口港口港口港…": move to Tue 2027-03-02 10:00/,
  );
  expect(new Creation(snapshot, undefined, { ...REVIEW, recurrence: 'FREQ=DAILY' }).summarize().what).toBe(
    'Create "Review", repeating with no end, from Tue 2027-03-23 15:00-16:00',
  );
});

test('a reply names the answer and the organizer', () => {
  const { snapshot, id } = open(SAMPLE, 1, true);
  expect(Update.reply(snapshot, { id }, 'declined', viewer).summarize()).toMatchObject({
    what: 'Answer "declined" to "Tide tables, second draft", Tue 2027-03-23 14:00-15:30',
    risk: 'May email 1 person: ines@harbour.example',
  });
});
