import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCursor } from './cursor.ts';
import { page } from './page.ts';
import { renderPage } from './render.ts';

const seeded = { seed: 1, numRuns: 200 };
const budgets = fc.constantFrom(200, 333, 1000, 40_000);
const line = fc
  .tuple(fc.constantFrom('a', 'é', '語', '😀'), fc.constantFrom(1, 5, 60, 700))
  .map(([one, times]) => one.repeat(times));
const render = async (definition, budget = 1000) => (await renderPage(page(definition), { budget })).text;
const blocks = (text) => [...text.matchAll(/<untrusted-(\d+)>\n([^]*?)\n<\/untrusted-\1>/g)].map((match) => match[2]);

/** Every reply, following the notices as a model would. */
async function follow(build, options) {
  const replies = [];
  for (let next = {}; next;) {
    const reply = await renderPage(page(build(next)), options);
    expect(Buffer.byteLength(reply.text)).toBeLessThanOrEqual(options.budget);
    expect(Buffer.byteLength(JSON.stringify(reply.data) ?? '')).toBeLessThanOrEqual(options.budget);
    expect(reply.text.isWellFormed()).toBe(true);
    replies.push(reply);
    next = JSON.parse(/Next: repeat with (\{.*\})\]$/.exec(reply.text)?.[1] ?? 'null');
  }
  return replies;
}

test('a page reads as its heading, its marked items, its notes and one notice', async () => {
  const text = await render({
    heading: (shown) => `${shown.length} rows`,
    header: 'name',
    items: ['ada', 'bob', 'cy', 'di'],
    format: (name) => name.toUpperCase(),
    untrusted: 'exact',
    footer: ['theirs'],
    notes: ['ours'],
    limit: 2,
    paging: { offset: 1 },
    advice: 'Sort it.',
  });
  expect(text.replace(/-\d{6}/g, '')).toBe(
    '2 rows\n<untrusted>\nname\nBOB\nCY\ntheirs\n</untrusted>\nours\n[1 more. Sort it. Next: repeat with {"offset":3}]',
  );
});

test('by cursor, every byte of every item comes once, through positions, sections and long items', () => {
  const item = fc.array(line, { minLength: 1, maxLength: 4 }).map((lines) => lines.join('\n'));
  const everyByteOnce = fc.asyncProperty(fc.array(item, { maxLength: 12 }), budgets, async (texts, budget) => {
    const all = texts.map((text, index) => ({ text, batch: Math.floor(index / 3) }));
    const build = (next) => {
      const cursor = readCursor(next.cursor);
      async function* load() {
        yield* all.filter(({ batch }) => batch >= Number(cursor.position));
      }
      return {
        heading: ([first]) => `batch ${first?.batch}`,
        items: load(),
        format: ({ text }) => text,
        section: ({ batch }) => batch,
        untrusted: 'exact',
        paging: { cursor, position: ({ batch }) => String(batch) },
      };
    };
    const replies = await follow(build, { budget });
    const given = replies.flatMap(({ text }) => blocks(text)).join('');
    expect(given.replaceAll('\n', '')).toBe(texts.join('').replaceAll('\n', ''));
  });
  return fc.assert(everyByteOnce, seeded);
});

test('the text and the structured copy hold the same items, each within the budget', () => {
  const sameItems = fc.asyncProperty(fc.array(line, { maxLength: 30 }), budgets, async (titles, budget) => {
    const items = titles.map((title, id) => ({ id, title }));
    const build = ({ offset }) => ({
      items,
      format: ({ id, title }) => `#${id} ${title}`,
      shrink: (one, length) => ({ ...one, title: [...one.title].slice(0, length).join('') }),
      paging: { offset },
      data: (shown, { next }) => ({ shown, next, padding: shown.map(() => 'x'.repeat(40)) }),
    });
    const replies = await follow(build, { budget, isStructured: true });
    for (const { text, data } of replies)
      expect(text.match(/^#\d+/gm) ?? []).toEqual(data.shown.map(({ id }) => `#${id}`));
    expect(replies.flatMap(({ data }) => data.shown.map(({ id }) => id))).toEqual(items.map(({ id }) => id));
  });
  return fc.assert(sameItems, seeded);
});

test('it loads no more than it needs, and goes on where the backend does', async () => {
  let loaded = 0;
  function* endless() {
    for (;;) yield `item ${loaded++}`;
  }
  await render({ items: endless(), paging: { cursor: readCursor() } }, 200);
  expect(loaded).toBeLessThan(40);
  const paging = { cursor: readCursor(), nextPosition: 'page=2' };
  const continuesWith = { tool: 'list', arguments: { repo: 'a/b' } };
  expect(await render({ heading: 'None here', items: [], paging, continuesWith })).toBe(
    'None here\n[More follows. Next: list with {"repo":"a/b","cursor":"0.page=2"}]',
  );
});

test('a long item goes on under its label, or starts again if it has changed', async () => {
  const build = (text, cursor) => ({ items: [text], paging: { cursor: readCursor(cursor), label: () => 'a.txt' } });
  const [, cursor] = /"cursor":"(.*)"/.exec(await render(build('old\n'.repeat(400))));
  expect(await render(build('old\n'.repeat(400), cursor))).toMatch(/^a.txt \(continued\)\nold\n/);
  expect(await render(build('new\n'.repeat(400), cursor))).toMatch(/^\[This has changed, so it starts again\]\nnew\n/);
});

test('a wrong cursor or offset, and a header that cannot fit, are refused', async () => {
  expect(() => readCursor('page two')).toThrow('Copy it exactly');
  await expect(render({ items: ['a'], paging: { offset: 1 } })).rejects.toThrow('has 1 item. Use a smaller offset');
  await expect(render({ header: 'x'.repeat(2000), items: ['a'] })).rejects.toThrow('--max-output');
});
