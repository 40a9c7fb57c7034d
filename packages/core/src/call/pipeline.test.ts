import { describe, expect, test } from 'vitest';
import { EVERY_WAY, openLab } from '../../test/lab.ts';

describe.each(EVERY_WAY)('over $transport, $era era', (way) => {
  test('progress increases, and cancelling aborts the handler', async () => {
    const { client, text } = await openLab(way);
    const progress = [];
    const cancel = new AbortController();
    const waiting = client.callTool(
      { name: 'wait', arguments: { ms: 50_000 } },
      { signal: cancel.signal, onprogress: (update) => progress.push(update.progress) },
    );
    await expect.poll(() => progress).toEqual([1, 2]);
    cancel.abort();
    await expect(waiting).rejects.toThrow(/abort/i);
    await expect.poll(() => text('events')).toBe('waiting,aborted');
  });

  test("a handler gets the client's roots, also across an approval", async () => {
    const { text, asked } = await openLab({ ...way, roots: ['file:///a'], approve: true });
    expect(await text('roots')).toBe('file:///a');
    expect(await text('add', { amount: 2 })).toBe('now 2');
    expect(asked).toHaveLength(1);
  });

  test('a subscriber hears of a change once, and the watch stops when it leaves', async () => {
    const { client, text } = await openLab(way);
    const updates = [];
    client.setNotificationHandler('notifications/resources/updated', ({ params }) => updates.push(params.uri));
    const uri = 'lab://counter';
    const listening =
      way.era === 'modern'
        ? await client.listen({ resourceSubscriptions: [uri, 'lab://missing'] })
        : await client.subscribeResource({ uri });
    expect(listening.honoredFilter?.resourceSubscriptions ?? [uri]).toEqual([uri]);
    await text('nudge', { amount: 1 });
    await expect.poll(() => updates).toEqual([uri]);
    await (way.era === 'modern' ? listening.close() : client.unsubscribeResource({ uri }));
    await expect.poll(() => text('events')).toBe('watching counter,applying,unwatching counter');
  });

  test('a 10 MB argument is taken, and one past the limit is refused without harm', async () => {
    const { text } = await openLab(way);
    expect(await text('length', { text: 'a\n'.repeat(5_000_000) })).toBe('10000000');
    await expect(text('length', { text: 'a'.repeat(34_000_000) })).rejects.toThrow('over the limit of 32 MiB');
    expect(await text('counter')).toBe('at 0');
  });
});

test.each([
  [{ text: 'a', tims: 2 }, 'Unknown argument "tims". Did you mean times?'],
  [{ text: 5 }, 'Argument "text": expected string, received number.'],
  [{}, 'Missing argument "text".'],
  [{ text: null }, 'Argument "text": expected string, received null.'],
  [{ text: 'a', edits: [{ oldText: 'a', nota: 'b' }] }, 'Unknown argument "edits[0].nota". Did you mean note?'],
  [{ text: 'a', dryRun: true }, 'Unknown argument "dryRun".'],
  [{ text: 'a', constructor: 1 }, 'Unknown argument "constructor".'],
])('the arguments %j are refused, with the valid ones', async (input, problem) => {
  const valid =
    'echo takes text: string, times?: integer, mode?: "plain", edits?: {oldText: string, note?: string}[], password?: string.';
  expect(await (await openLab()).error('echo', input)).toBe(`${problem}\n${valid}`);
});

test('null for an optional argument means absent, at any depth', async () => {
  expect(await (await openLab()).text('echo', { text: 'a', times: null, edits: [{ oldText: 'a', note: null }] })).toBe(
    'a',
  );
});

test.each([
  [
    { count: '2', flag: 'true', toolCallId: 'call_1' },
    { count: 2, flag: true },
  ],
  [{ rows: '[{"count":"-1.5","name":""}]' }, { rows: [{ count: -1.5 }] }],
  [{ count: '', flag: '', day: '', choice: '', name: '', rows: '' }, {}],
  [
    { text: '', name: '2', either: '2' },
    { text: '', name: '2', either: '2' },
  ],
])('the arguments %j, as a host sends them, mean %j', async (sent, meant) => {
  expect(JSON.parse(await (await openLab()).text('given', sent))).toEqual({ choice: 'a', ...meant });
});

test.each([
  { count: '2.5' },
  { count: '0x10' },
  { count: '9007199254740993' },
  { flag: 'yes' },
  { rows: '[{' },
  { rows: '['.repeat(99) + ']'.repeat(99) },
  { rows: '[{"toolCallId":1}]' },
  { day: 'soon' },
])('the doubtful arguments %j are refused', async (sent) => {
  expect(await (await openLab()).error('given', sent)).toContain(`rgument "${Object.keys(sent)[0]}`);
});

test('a dry run that is asked for as a string changes nothing, and a required argument cannot be blank', async () => {
  const { text, error } = await openLab();
  expect(await text('nudge', { amount: '1', dryRun: 'true' })).toContain('Dry run');
  expect(await error('nudge', { amount: '' })).toContain('expected number');
});

test('the budget is in bytes', async () => {
  const { text } = await openLab();
  expect(Buffer.byteLength(await text('echo', { text: '語\n', times: 15_000 }))).toBeLessThanOrEqual(40_000);
});

test("an error's excerpt of the user's content is not redacted", async () => {
  const { error } = await openLab({ env: { LAB_KEY: 'very-secret-lab-key' } });
  expect(await error('quote')).toBe('Not [redacted], but:\npostgres://me:example@db/x');
});

test("a context that a handler spreads keeps its own call's signal", async () => {
  expect(await (await openLab()).text('spread')).toBe('false');
});

test('text is cut to the budget, notice included, and media is whole or refused', async () => {
  const { text, call, error } = await openLab({ args: ['--max-output', '300'] });
  const cut = await text('echo', { text: 'line\n', times: 1000 });
  expect(cut.length).toBeLessThanOrEqual(300);
  expect(cut).toMatch(/line\n\[Cut by --max-output: 48\d\d more characters/);
  expect(await text('marked', { text: 'x'.repeat(1000) })).toMatch(/^<untrusted-(\d+)>\nx+\n<\/untrusted-\1>\n\[Cut/);
  expect((await call('media', { bytes: 3000 })).content[0].data).toHaveLength(4000);
  expect(await error('media', { bytes: 8 * 1024 * 1024 })).toContain('over the 7 MiB');
});

test.each([false, true])('no secret reaches an error or stderr (crash: %s)', async (crash) => {
  const { error, stderr } = await openLab({ env: { LAB_KEY: 'very-secret-lab-key' } });
  expect(await error('leak', { crash })).toContain('Bad key [redacted] at postgres://me:[redacted]@db/x');
  await expect.poll(() => stderr().includes('TypeError: Bad key [redacted]')).toBe(crash);
  expect(stderr()).not.toMatch(/very-secret|hunter2/);
});

test('content is never redacted', async () => {
  const { text } = await openLab({ env: { LAB_KEY: 'very-secret-lab-key' } });
  expect(await text('echo', { text: 'very-secret-lab-key' })).toBe('very-secret-lab-key');
});

test('changes sent at once take turns, so all land', async () => {
  const { text } = await openLab();
  await Promise.all(Array.from({ length: 20 }, () => text('nudge', { amount: 1, ms: 2 })));
  expect(await text('counter')).toBe('at 20');
});

test('resources are paged, decoded and completed; prompts take blank fields as absent', async () => {
  const { client } = await openLab();
  expect((await client.request({ method: 'resources/list' })).resources).toHaveLength(100);
  expect((await client.listResources()).resources).toHaveLength(250);
  expect((await client.readResource({ uri: 'lab://a%20b' })).contents[0].text).toBe('item a b');
  await expect(client.readResource({ uri: 'lab://missing' })).rejects.toMatchObject({
    code: -32_602,
    data: { uri: 'lab://missing' },
  });
  const { completion } = await client.complete({
    ref: { type: 'ref/resource', uri: 'lab://{name}' },
    argument: { name: 'name', value: 'x' },
  });
  expect([completion.values.length, completion.total, completion.hasMore]).toEqual([100, 150, true]);
  expect((await client.getPrompt({ name: 'greet', arguments: { who: 'Ada', how: '' } })).messages[0].content.text).toBe(
    'Hello, Ada',
  );
});
