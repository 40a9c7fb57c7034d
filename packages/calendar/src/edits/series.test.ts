import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEED, serving, vevent } from '../../test/serve.ts';
import { compactWall, DAY } from '../time/wall.ts';

const calendar = serving({}, ['--approve', 'none']);
const RUNS = { seed: SEED, numRuns: 80 };
const RANGE = { start: '2027-01-01', end: '2029-06-01' };

const FORMS = {
  date: (wall) => `;VALUE=DATE:${compactWall(wall).slice(0, 8)}`,
  floating: (wall) => `:${compactWall(wall)}`,
  utc: (wall) => `:${compactWall(wall)}Z`,
  berlin: (wall) => `;TZID=Europe/Berlin:${compactWall(wall)}`,
  auckland: (wall) => `;TZID=Pacific/Auckland:${compactWall(wall)}`,
};

/** A series near a change of the clocks. Its start need not fit its rule, and its exceptions may miss it. */
const anySeries = fc.record({
  form: fc.constantFrom(...Object.keys(FORMS)),
  day: fc.integer({ min: 15, max: 31 }),
  hour: fc.constantFrom(0, 2, 9, 23),
  rule: fc.constantFrom(
    'DAILY',
    'DAILY;INTERVAL=3',
    'WEEKLY',
    'WEEKLY;BYDAY=MO,TH,SU',
    'WEEKLY;INTERVAL=2;BYDAY=TU,SU;WKST=SU',
    'WEEKLY;BYDAY=MO,WE,FR;BYSETPOS=1,-1',
    'MONTHLY',
    'MONTHLY;BYDAY=-1SU',
  ),
  ending: fc.constantFrom('COUNT=9', 'UNTIL=20270515T120000Z', 'UNTIL=20270515'),
  excluded: fc.subarray([3, 6, 7, 21]),
  added: fc.subarray([5, 100]),
  moved: fc.subarray([0, 9, 14, 28]),
  coversFuture: fc.constantFrom(false, false, false, true),
});

function fill({ form, day, hour, rule, ending, excluded, added, moved, coversFuture }) {
  const at = (days, hours = 0) => FORMS[form](Date.UTC(2027, 2, day, hour + hours, 30) + days * DAY);
  const length = form === 'date' ? 'DURATION:P1D' : 'DURATION:PT45M';
  const dates = [...excluded.map((days) => `EXDATE${at(days)}`), ...added.map((days) => `RDATE${at(days)}`)];
  calendar.fill(
    vevent('x', `DTSTART${at(0)} ${length} RRULE:FREQ=${rule};${ending}`, ...dates),
    ...moved.map((days) =>
      vevent(
        'x',
        `RECURRENCE-ID${coversFuture && days === 14 ? ';RANGE=THISANDFUTURE' : ''}${at(days)} DTSTART${at(days + 1, 4)} ${length}`,
      ),
    ),
  );
}

const keyOf = ({ id }) => Number(id.split('_')[1]);
const linesOf = (events) => events.map(({ start, end, title }) => `${start} ${end} ${title}`).sort();

/** For any series and any of its occurrences, `call` must turn the occurrences into what `expected` gives. */
function expectAlways(call, expected) {
  const property = fc.asyncProperty(anySeries, fc.nat(12), async (series, index) => {
    fill(series);
    const before = await calendar.events(RANGE);
    const chosen = before[index % before.length];
    const [tool, input] = call(chosen);
    await calendar.text(tool, { id: chosen.id, ...input });
    expect(linesOf(await calendar.events(RANGE))).toEqual(linesOf(before.flatMap((event) => expected(event, chosen))));
  });
  return fc.assert(property, RUNS);
}

test('splitting a series keeps the same occurrences', () =>
  expectAlways(
    () => ['update_event', { scope: 'following', title: 'y' }],
    (event, chosen) => (keyOf(event) >= keyOf(chosen) ? { ...event, title: 'y' } : event),
  ));

test('an edit of one occurrence changes only that one', () => {
  const times = { start: '2027-04-02T13:00:00+02:00', end: '2027-04-02T13:10:00+02:00' };
  return expectAlways(
    () => ['update_event', { scope: 'this', title: 'y', ...times }],
    (event, chosen) => (event === chosen ? { title: 'y', ...times } : event),
  );
});

test('deleting one occurrence removes only that one', () =>
  expectAlways(
    () => ['delete_event', { scope: 'this' }],
    (event, chosen) => (event === chosen ? [] : event),
  ));

test('deleting the following ones keeps the earlier ones', () =>
  expectAlways(
    () => ['delete_event', { scope: 'following' }],
    (event, chosen) => (keyOf(event) >= keyOf(chosen) ? [] : event),
  ));

test('moving a daily or weekly series by days moves every occurrence alike', async () => {
  const zones = { utc: 'UTC', auckland: 'Pacific/Auckland' };
  const movable = anySeries.filter(({ rule, hour }) => !rule.startsWith('MONTHLY') && (hour === 9 || hour === 0));
  const property = fc.asyncProperty(movable, fc.nat(12), fc.constantFrom(-8, -1, 1, 3), async (series, index, days) => {
    fill(series);
    const range = { ...RANGE, timezone: zones[series.form] };
    const later = ({ start }, by) =>
      new Date(Date.parse(start.slice(0, 10)) + by * DAY).toISOString().slice(0, 10) + start.slice(10, 16);
    const before = await calendar.events(range);
    const chosen = before[index % before.length];
    await calendar.text('update_event', {
      id: chosen.id,
      scope: 'all',
      start: later(chosen, days),
      timezone: range.timezone,
    });
    expect((await calendar.events(range)).map((event) => later(event, 0))).toEqual(
      before.map((event) => later(event, days)),
    );
  });
  await fc.assert(property, RUNS);
});
