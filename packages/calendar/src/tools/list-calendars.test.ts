import { scratchDir } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { followNotices, ics } from '../../test/serve.ts';

test.each([200, 1000])('replies of %i bytes give every calendar once', async (budget) => {
  const names = Array.from({ length: 20 }, (_, index) => `港口${index + 10}`);
  const folder = scratchDir(Object.fromEntries(names.map((name, index) => [`${index + 10}.ics`, ics(`NAME:${name}`)])));
  const pages = await followNotices(folder, budget, 'list_calendars', {});
  expect(pages.flatMap(({ text }) => text.match(/港口\d+/g))).toEqual(names);
});
