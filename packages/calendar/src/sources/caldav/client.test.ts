import { run } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { listen } from '../../../test/loopback.ts';
import { bin, MARCH, withServer } from '../../../test/serve.ts';
import { isSameAccount } from './client.ts';

const env = { CALDAV_USERNAME: 'sam', CALDAV_PASSWORD: 'tide-password' };
const CALENDAR = '<resourcetype><collection/><calendar/></resourcetype>';
const found = (href, properties) => ({
  status: 207,
  body: `<multistatus xmlns="DAV:"><response><href>${href}</href><propstat><prop>${properties}</prop><status>HTTP/1.1 200 OK</status></propstat></response></multistatus>`,
});
const listing = (url) =>
  withServer(['--caldav', url], { env }, async (server) => (await server.call('list_events', MARCH)).text);

test.each([
  ['a redirect', (url) => ({ status: 307, headers: { location: url } })],
  ['a principal', (url) => found('/', `<current-user-principal><href>${url}</href></current-user-principal>`)],
  ['a home', (url) => found('/', `<calendar-home-set><href>${url}</href></calendar-home-set>`)],
  ['a calendar', (url) => found(url, CALENDAR)],
])('the password does not follow %s to another server', async (_name, pointTo) => {
  const elsewhere = await listen(() => ({}));
  const account = await listen(() => pointTo(elsewhere.url));
  expect(await listing(account.url)).toContain('is not given the password');
  expect(account.requests[0].headers.authorization).toBe(`Basic ${btoa('sam:tide-password')}`);
  expect(elsewhere.requests).toEqual([]);
});

test.each([
  ['https://dav.example', 'https://p1.dav.example/home', true],
  ['https://caldav.icloud.com', 'https://p42-caldav.icloud.com:443/1/', true],
  ['https://dav.example', 'http://dav.example', false],
  ['https://dav.example', 'https://otherdav.example', false],
  ['https://a.host.example', 'https://b.host.example', false],
  ['https://dav.example', 'https://caldav.icloud.com', false],
])('is an account at %s also at %s? %s', (home, url, expected) => {
  expect(isSameAccount(new URL(home), new URL(url))).toBe(expected);
});

test('discovery tries /.well-known/caldav, and respects a read-only calendar', async () => {
  const privileges = '<current-user-privilege-set><privilege><read/></privilege></current-user-privilege-set>';
  const answers = {
    '/.well-known/caldav': { status: 301, headers: { location: '/dav/' } },
    '/dav/': found('/dav/', `<displayname>Shared</displayname>${CALENDAR}${privileges}`),
  };
  const account = await listen(({ url }) => answers[url] ?? { status: 404 });
  expect(await withServer(['--caldav', account.url], { env }, (server) => server.text('list_calendars'))).toContain(
    'Shared: 0 events, read-only',
  );
});

test.each([
  [{ body: '<html>Welcome</html>' }, 'no CalDAV account was found'],
  [{ status: 207, body: '<multistatus>' }, 'not valid XML'],
])('an address that answers %j is named as the cause', async (answer, cause) => {
  expect(await listing((await listen(() => answer)).url)).toContain(cause);
});

test('a login in the address is refused, and not repeated', async () => {
  const account = await listen(() => ({}));
  const { code, stderr } = await run({ bin, args: ['--caldav', account.url.replace('//', '//sam:tide-password@')] });
  expect(code).not.toBe(0);
  expect(stderr).toContain('set CALDAV_USERNAME');
  expect(stderr).not.toContain('tide-password');
});

test('an event that came with invalid bytes is listed, but not written back without them', async () => {
  const event = 'BEGIN:VEVENT\nUID:a\nDTSTART:20270310T090000Z\nSUMMARY:Caf\xE9\nEND:VEVENT';
  const data = `<getetag>"1"</getetag><calendar-data>BEGIN:VCALENDAR\n${event}\nEND:VCALENDAR\n</calendar-data>`;
  const account = await listen(({ method }) => {
    const { status, body } = method === 'REPORT' ? found('/a.ics', data) : found('/', CALENDAR);
    return { status, body: Buffer.from(body, 'latin1') };
  });
  await withServer(['--caldav', account.url], { env, approve: true }, async (server) => {
    const agenda = await server.text('list_events', MARCH);
    expect(agenda).toContain('bytes that are not valid');
    const [, id] = /Caf\uFFFD \[(\S+)]/.exec(agenda);
    expect(await server.error('update_event', { id, location: 'Quay' })).toContain('would be lost');
  });
  expect(account.requests.map(({ method }) => method)).not.toContain('PUT');
});
