import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, run, scratchDir } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { listen, makeCertificate } from '../../test/loopback.ts';
import { bin, ics, MARCH, SAMPLE, vevent, withServer } from '../../test/serve.ts';
import { createFeedSource } from './feed.ts';
import { requireEncrypted } from './http.ts';
import { Library } from './library.ts';

const openssl = findProgram('openssl');
const SECRET = 'private-5ec12e7';
const PATH = `/${SECRET}/basic.ics`;

test('a feed is fetched once, is read-only, and keeps its ids across restarts', async () => {
  const feed = await listen(() => ({ body: SAMPLE }));
  const id = await withServer([feed.url + PATH], {}, async (server) => {
    expect(feed.requests).toEqual([]);
    await Promise.all([server.events(), server.events()]);
    const id = await server.idOn('2027-03-23');
    expect(await server.text('list_calendars')).toContain('Harbour: 3 events, read-only, feed 1');
    expect(await server.error('delete_event', { id })).toContain('read-only');
    expect(await server.error('create_event', { title: 'x', ...MARCH })).toContain('No calendar can be written');
    expect(feed.requests).toHaveLength(1);
    return id;
  });
  expect(
    await withServer([], { env: { CALENDAR_FEEDS: feed.url + PATH } }, (server) => server.idOn('2027-03-23')),
  ).toBe(id);
});

test('its address is in no reply, log or check, whatever goes wrong, and the other feeds still answer', async () => {
  const answers = {
    gone: { status: 404, body: PATH },
    page: { body: `<html>${PATH}</html>` },
    empty: { body: '' },
    loop: { status: 302, headers: { location: `${PATH}?loop` } },
  };
  const feed = await listen(
    ({ url }) =>
      answers[url.split('?')[1]] ?? {
        body: ics(`X-WR-CALNAME:${feed.url}${PATH}`, vevent('Fine', 'DTSTART:20270301')),
      },
  );
  const closed = await listen(() => ({}));
  closed.close();
  const args = [...[...Object.keys(answers), 'fine'].map((kind) => `${feed.url}${PATH}?${kind}`), closed.url + PATH];
  const state = scratchDir();
  const seen = await withServer(args, { env: { PLUGBOARD_STATE_DIR: state } }, async (server) => {
    const agenda = await server.text('list_events', MARCH);
    expect(agenda).toMatch(
      /Fine[^]*feed 1 .*404[^]*feed 2 .*not iCalendar[^]*feed 3 .*sent nothing[^]*feed 4 .*redirects more[^]*feed 6 .*ECONNREFUSED/,
    );
    return [agenda, await server.text('list_calendars'), await server.text('find_free_slots', MARCH), server.stderr()];
  });
  const check = await run({ bin, args: [...args, '--check'] });
  expect(check.code).toBe(1);
  const audit = readdirSync(join(state, 'audit')).map((name) => readFileSync(join(state, 'audit', name), 'utf8'));
  expect(audit.join()).toContain('list_events');
  expect([...seen, check.stdout, check.stderr, ...audit].join()).not.toContain(SECRET);
});

test('a login in the address goes to that server alone', async () => {
  const elsewhere = await listen(() => ({ body: SAMPLE }));
  const feed = await listen(() => ({ status: 302, headers: { location: elsewhere.url } }));
  const text = await withServer([feed.url.replace('//', '//sam:p%40ss@')], {}, (server) =>
    server.error('list_events', MARCH),
  );
  expect(text).toContain('must not reach');
  expect(feed.requests[0].headers.authorization).toBe(`Basic ${btoa('sam:p@ss')}`);
  expect(elsewhere.requests).toEqual([]);
});

test.skipIf(!openssl)('webcal means https, with the certificate checked (needs openssl)', async () => {
  const tls = makeCertificate();
  const feed = await listen(() => ({ body: SAMPLE }), tls);
  const args = [feed.url.replace('https', 'webcal') + PATH];
  expect(await withServer(args, {}, (server) => server.error('list_events', MARCH))).toContain('SELF_SIGNED');
  expect(
    await withServer(args, { env: { NODE_EXTRA_CA_CERTS: tls.path } }, (server) => server.text('list_events', MARCH)),
  ).toContain('Tide tables');
});

test('plain http is for loopback only', () => {
  expect(() => requireEncrypted(new URL('http://calendar.example/a.ics'))).toThrow('Use https');
});

test('a stale copy is revalidated, and is shown with a warning when its server fails', async () => {
  const answers = [{ body: SAMPLE, headers: { etag: '"1"' } }, { status: 304 }, { body: ics() }, { status: 503 }];
  const feed = await listen(() => answers.shift());
  const source = createFeedSource(feed.url, 'feed 1', { freshSeconds: 0 });
  const read = async () => (await source.read()).map(({ documents, gaps }) => [documents[0].series.length, ...gaps])[0];
  expect([await read(), await read(), await read(), await read()]).toEqual([
    [3],
    [3],
    [0],
    [0, 'an earlier copy is shown, as its server answered 503'],
  ]);
  expect(feed.requests[1].headers['if-none-match']).toBe('"1"');
});

test('a feed that hangs is named and holds up no other', async () => {
  const [slow, quick] = [await listen(() => new Promise(() => {})), await listen(() => ({ body: SAMPLE }))];
  const sources = [createFeedSource(slow.url, 'feed 1'), createFeedSource(quick.url, 'feed 2')];
  await sources[1].read();
  expect(await new Library(sources, [], 0.05).read()).toMatchObject({
    calendars: [{ name: 'Harbour' }],
    failures: [expect.stringContaining('feed 1 was not read: it has not finished')],
  });
});

test.each([`localhost.test${PATH}?export`, `"https://127.0.0.1${PATH}"`, `https:/127.0.0.1${PATH}`])(
  'the mistyped address %s is not shown as a missing file',
  async (address) => {
    const { stdout, stderr } = await run({ bin, args: [address, '--check'] });
    expect(stdout + stderr).toContain('must begin with https://');
    expect(stdout + stderr).not.toContain(SECRET);
  },
);

test('feeds may be listed with commas', async () => {
  const feed = await listen(() => ({ body: SAMPLE }));
  const env = { CALENDAR_FEEDS: `${feed.url}/a,b,${feed.url}/c, ${feed.url}/d\n` };
  await withServer([], { env }, (server) => server.events());
  expect(feed.requests.map(({ url }) => url).sort()).toEqual(['/a,b', '/c', '/d']);
});

test("a feed is read by its mark, else by its server's charset, else by --encoding", async () => {
  const typed = (charset) => ({ 'content-type': `text/calendar; charset=${charset}` });
  const answers = {
    '/marked': { body: Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le'), headers: typed('utf-8') },
    '/declared': { body: SAMPLE, headers: typed('"UTF-8"') },
    '/unknown': { body: Buffer.from(SAMPLE, 'latin1'), headers: typed('none') },
    '/silent': { body: Buffer.from(SAMPLE, 'latin1') },
  };
  const feed = await listen(({ url }) => answers[url]);
  const args = [...Object.keys(answers).map((path) => feed.url + path), '--encoding', 'windows-1252'];
  const text = await withServer(args, {}, (server) => server.text('list_events', MARCH));
  expect(text.match(/Café Möwe/g)).toHaveLength(4);
});
