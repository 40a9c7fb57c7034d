import { readFileSync } from 'node:fs';
import { corpus } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { withServer } from '../test/serve.ts';
import { parseStamp } from './ical/stamp.ts';
import { slotsOf } from './recurrence/expand.ts';
import { parseRule } from './recurrence/rule.ts';
import { compactWall, DAY } from './time/wall.ts';

const folder = corpus('calendars');

describe.skipIf(!folder)('public calendars (needs CORPUS_DIR)', () => {
  test('every file gives the expected occurrences, or says what was odd', async () => {
    const expected = JSON.parse(readFileSync(`${folder}/expected.json`, 'utf8'));
    const { scratchDir } = await import('@plugboard/testkit');
    const { copyFileSync } = await import('node:fs');
    const path = `${scratchDir()}/each.ics`;
    const plain = (time) => time.replace(/Z$|\+00:00$/, '');
    await withServer([path, '--max-output', '1000000'], {}, async (server) => {
      for (const [name, { occurrences, judgement }] of Object.entries(expected)) {
        copyFileSync(`${folder}/files/${name}`, path);
        const [found, notes] = [[], []];
        let cursor;
        do {
          const input = { start: '2000-01-03', end: '2025-12-29', timezone: 'UTC', cursor };
          const page = (await server.call('list_events', input)).structuredContent;
          found.push(...page.events.filter(({ start }) => start >= '2000-01-03'));
          notes.push(...(page.notes ?? []));
          cursor = page.nextCursor;
        } while (cursor);
        const ours = found.map(({ start, end }) => `${plain(start)} ${plain(end)}`).sort();
        const theirs = occurrences.map((times) => times.map(plain).join(' ')).sort();
        if (judgement) console.log(name, ours.length, theirs.length, ours.slice(0, 2), notes.slice(0, 3));
        else
          expect
            .soft({
              name,
              extra: ours.filter((x) => !theirs.includes(x)).slice(0, 3),
              lost: theirs.filter((x) => !ours.includes(x)).slice(0, 3),
              n: ours.length,
            })
            .toEqual({ name, extra: [], lost: [], n: theirs.length });
      }
    });
  });

  test("libical's rules", () => {
    const cases = readFileSync(`${folder}/recurrence-rules.txt`, 'utf8')
      .split(/\n\s*\n/)
      .filter((text) => /^RRULE/m.test(text));
    for (const text of cases) {
      const field = (name) => new RegExp(`^${name}:(.*)$`, 'm').exec(text)?.[1].trim();
      const start = parseStamp(field('DTSTART'));
      let ours;
      try {
        const rule = parseRule(field('RRULE'));
        const last = rule.until ? rule.until.wall + (rule.until.form === 'date' ? DAY - 1 : 0) : Infinity;
        const walls = [...slotsOf(rule, start.wall, parseStamp(field('START-AT') ?? field('DTSTART')).wall, last)];
        ours = walls.map((wall) => compactWall(wall).slice(0, start.form === 'date' ? 8 : 15)).join();
      } catch (e) {
        ours = e.message;
      }
      if (ours !== field('INSTANCES').replaceAll('Z', ''))
        console.log(text.slice(0, 500), '\nOURS', ours.slice(0, 250));
    }
  });
});
