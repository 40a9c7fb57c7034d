import { readFileSync, writeFileSync } from 'node:fs';
import { corpus } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { serving } from '../../test/serve.ts';

const folder = corpus('calendars');
const expected = folder ? JSON.parse(readFileSync(`${folder}/expected.json`, 'utf8')) : {};
const RANGE = { start: '2000-01-03', end: '2025-12-29', timezone: 'UTC' };

/** For each malformed file: how many occurrences we give, the first of them, and what we say. */
const JUDGEMENTS = {
  'Germany_Holidays.ics': [34, '2019-01-01 2019-01-02', 'ends on the date it starts'],
  'end_before_start_event.ics': [1, '2019-03-04T07:00:00 2019-03-04T07:30:00', 'swapped'],
  'issue_117_until_before_dtstart.ics': [1, '2023-10-02 2023-10-09', 'its rule ends before it starts'],
  'issue_128_only_first_event.ics': [7, '2023-10-02 2023-10-09', 'COUNT=-1 was ignored'],
  'issue_132_swapped_start_and_end.ics': [1, '2023-12-18T22:30:00 2023-12-18T22:45:00', 'swapped'],
  'issue_18_cancel_status.ics': [2, '2020-01-28T21:00:00 2020-01-28T22:00:00', 'cancelled, so not listed'],
  'issue_201_mixed_datetime_and_date.ics': [1, '2023-07-24 2023-08-17', 'mixes a date with a time'],
  'issue_201_test_matrix.ics': [0, undefined, 'mixes a date with a time'],
};

const spanOf = (...times) => times.map((time) => time.replace(/Z$|\+00:00$/, '')).join(' ');

describe.skipIf(!folder)('calendars from real programs (needs CORPUS_DIR)', () => {
  const calendar = serving({}, ['--max-output', '1000000']);

  async function listAll(name) {
    calendar.write(readFileSync(`${folder}/files/${name}`));
    const [spans, notes] = [[], []];
    let cursor;
    do {
      const page = (await calendar.call('list_events', { ...RANGE, cursor })).structuredContent;
      spans.push(
        ...page.events.filter(({ start }) => start >= RANGE.start).map(({ start, end }) => spanOf(start, end)),
      );
      notes.push(...(page.notes ?? []));
      cursor = page.nextCursor;
    } while (cursor);
    return { spans: spans.sort(), notes: notes.join('\n') };
  }

  test('each well-formed file gives the expected occurrences', async () => {
    const files = Object.entries(expected).filter(([, { judgement }]) => !judgement);
    expect(files.length).toBe(Object.keys(expected).length - Object.keys(JUDGEMENTS).length);
    for (const [name, { occurrences }] of files)
      expect.soft((await listAll(name)).spans, name).toEqual(occurrences.map((times) => spanOf(...times)).sort());
  });

  test.each(Object.entries(JUDGEMENTS))(
    '%s gets a sensible answer that says what was odd',
    async (name, [total, first, note]) => {
      const { spans, notes } = await listAll(name);
      expect([spans.length, spans[0]]).toEqual([total, first]);
      expect(notes).toContain(note);
    },
  );

  test('renaming an event changes no other line, unless the preview says so', async () => {
    const undated = () =>
      readFileSync(calendar.path, 'latin1').replace(/^(?:DTSTAMP|LAST-MODIFIED|SUMMARY).*\r?\n(?:[ \t].*\r?\n)*/gm, '');
    const changed = [];
    let renamed = 0;
    for (const [name, { occurrences }] of Object.entries(expected)) {
      writeFileSync(calendar.path, readFileSync(`${folder}/files/${name}`));
      const day = occurrences[0]?.[0].slice(0, 10);
      const [event] = day ? await calendar.events({ start: day, end: day, timezone: 'UTC' }) : [];
      if (!event) continue;
      const before = undated();
      await calendar.text('update_event', { id: event.id, scope: 'all', title: 'Renamed' });
      renamed += 1;
      if (undated() !== before)
        changed.push([name, calendar.asked.at(-1).match(/Removes \d+ outdated|Gives it a new UID/)?.[0]]);
    }
    expect(renamed).toBeGreaterThan(70);
    expect(changed.filter(([, told]) => !told)).toEqual([]);
  });
});
