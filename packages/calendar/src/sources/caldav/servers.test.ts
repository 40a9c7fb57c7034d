import { findProgram } from '@plugboard/testkit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startRadicale, startXandikos } from '../../../test/dav-servers.ts';
import { forward, listen } from '../../../test/loopback.ts';
import { berlin, ics, idIn, MARCH, open, vevent, withServer } from '../../../test/serve.ts';

for (const [program, start] of Object.entries({ radicale: startRadicale, xandikos: startXandikos })) {
  describe.skipIf(!findProgram(program))(`a real CalDAV server (needs ${program})`, () => {
    let dav, calendar;
    const stored = async (name) => (await dav.send(`${dav.calendar}${name}.ics`, 'GET')).text();

    async function put(name, times, ...lines) {
      const answer = await dav.send(
        `${dav.calendar}${encodeURIComponent(name)}.ics`,
        'PUT',
        ics(vevent(name, `DTSTAMP:20270101T000000Z ${times}`, ...lines)),
      );
      expect(answer.ok).toBe(true);
    }

    /** A server that reaches the account through `intercept`, which may answer in its place. */
    async function through(intercept, use) {
      const proxy = await listen(async (request) => (await intercept(request)) ?? forward(dav.url, request));
      await withServer(['--caldav', proxy.url], { env: dav.env }, (server) => use(server, proxy.requests));
    }

    beforeAll(async () => {
      dav = await start();
      calendar = await open(['--caldav', dav.url], { env: dav.env });
    });
    afterAll(() => Promise.all([calendar?.close(), dav?.stop()]));

    test("is discovered from its address, or from one calendar's", async () => {
      const line = /^\w+: 0 events, writable, CalDAV 127\.0\.0\.1:\d+$/m;
      expect(await calendar.text('list_calendars')).toMatch(line);
      expect(
        await withServer(['--caldav', dav.calendar.slice(0, -1)], { env: dav.env }, (server) =>
          server.text('list_calendars'),
        ),
      ).toMatch(line);
    });

    test('a series is created, changed, split and deleted', async () => {
      const agenda = () => calendar.agenda({ query: 'tea', end: '2027-05-01' });
      const idOn = (day) => calendar.idOn(day, { query: 'tea' });
      const times = { start: '2027-03-15T09:00', end: '2027-03-15T10:00', recurrence: 'FREQ=WEEKLY;COUNT=5' };
      const id = idIn(
        await calendar.text('create_event', { title: 'Tea, é; <&>', ...times, attendees: ['jo@harbour.example'] }),
      );
      expect(calendar.asked.at(-1)).toContain('Email: the server may write to jo@harbour.example');
      await calendar.text('update_event', { id: await idOn('2027-03-22'), scope: 'this', start: '2027-03-23T11:00' });
      await calendar.text('delete_event', { id: await idOn('2027-04-05'), scope: 'this' });
      const tail = idIn(
        await calendar.text('update_event', { id: await idOn('2027-03-29'), scope: 'following', title: 'Tea 2' }),
      );
      expect(await agenda()).toEqual([
        '03-15T09:00 Tea, é; <&>',
        '03-23T11:00 Tea, é; <&>',
        '03-29T09:00 Tea 2',
        '04-12T09:00 Tea 2',
      ]);
      for (const one of [id, tail]) await calendar.text('delete_event', { id: one, scope: 'all' });
      expect(await agenda()).toEqual([]);
    });

    test('a reply keeps the rule, alarms and unknown properties', async () => {
      const alarm = ['BEGIN:VALARM', 'ACTION:DISPLAY', 'DESCRIPTION:x', 'TRIGGER:-PT5M', 'END:VALARM'];
      await put(
        'invite',
        `${berlin('20200107T0900', '20200107T1000')} RRULE:FREQ=WEEKLY`,
        'X-DESK:north',
        'ATTENDEE:mailto:sam@harbour.example',
        ...alarm,
      );
      await calendar.text('respond_to_event', {
        id: await calendar.idOn('2027-03-02', { query: 'invite' }),
        scope: 'all',
        response: 'accepted',
      });
      const text = await stored('invite');
      for (const line of ['PARTSTAT=ACCEPTED', 'RRULE:FREQ=WEEKLY', 'X-DESK:north', ...alarm])
        expect(text).toContain(line);
    });

    test.each(['with', 'without'])(
      "others' changes are seen %s ctags and sync-collection, and only they are fetched",
      (offered) =>
        through(
          ({ body }) => (offered === 'without' && /sync-collection|getctag/.test(body) ? { status: 403 } : undefined),
          async (server, requests) => {
            const name = `sync a@b ${offered}`;
            const agenda = () => server.agenda({ query: 'sync' });
            expect(await agenda()).toEqual([]);
            requests.length = 0;
            await put(name, 'DTSTART;VALUE=DATE:20270310');
            expect([await agenda(), await agenda()]).toEqual([[`03-10 ${name}`], [`03-10 ${name}`]]);
            await put(name, 'DTSTART;VALUE=DATE:20270311');
            expect(await agenda()).toEqual([`03-11 ${name}`]);
            await dav.send(`${dav.calendar}${encodeURIComponent(name)}.ics`, 'DELETE');
            expect(await agenda()).toEqual([]);
            expect(requests.flatMap(({ body }) => body.match(/<d:href>/g) ?? [])).toHaveLength(2);
          },
        ),
    );

    test.each([
      ['update_event', { scope: 'all', title: 'Ours' }],
      ['update_event', { scope: 'following', title: 'Ours' }],
      ['delete_event', { scope: 'all' }],
    ])("%s %j is refused as a conflict if someone else's change gets in first", async (tool, input) => {
      const times = 'DTSTART;VALUE=DATE:20270320 RRULE:FREQ=DAILY;COUNT=2';
      await put('race', times, 'LOCATION:race');
      const intrude = async ({ method, url }) => {
        if (/PUT|DELETE/.test(method) && url.endsWith('race.ics'))
          await put('race', times, 'LOCATION:race', 'SUMMARY:Theirs');
      };
      await through(intrude, async (server) => {
        const id = await server.idOn('2027-03-21', { query: 'race' });
        expect(await server.error(tool, { id, ...input })).toContain('someone else has changed');
        expect(await server.agenda({ query: 'race' })).toEqual(['03-20 Theirs', '03-21 Theirs']);
      });
    });

    test('a sync token that it has forgotten loses no event', async () => {
      const statuses = [];
      const forget = async (request) => {
        const body = request.body.replace(/.(?=<\/d:sync-token>)(?<!>)/, 'z');
        if (body === request.body) return undefined;
        const answer = await forward(dav.url, { ...request, body });
        statuses.push(answer.status);
        return answer;
      };
      await through(forget, async (server) => {
        await server.events();
        await put('recalled', 'DTSTART;VALUE=DATE:20270313');
        expect(await server.agenda({ query: 'recalled' })).toEqual(['03-13 recalled']);
      });
      expect(statuses.map((status) => status >= 400)).toEqual([true]);
    });

    test('an event made during a sync, and then deleted, does not linger', async () => {
      let made;
      const intrude = async ({ body }) => {
        if (body.includes('sync-collection')) await (made ??= put('brief', 'DTSTART;VALUE=DATE:20270312'));
      };
      await through(intrude, async (server) => {
        expect(await server.agenda({ query: 'brief' })).toEqual(['03-12 brief']);
        await dav.send(`${dav.calendar}brief.ics`, 'DELETE');
        expect(await server.agenda({ query: 'brief' })).toEqual([]);
      });
    });

    test('a split whose last answer is lost loses no occurrence', async () => {
      await put('lost', 'DTSTART;VALUE=DATE:20270324 RRULE:FREQ=DAILY;COUNT=2');
      const lose = async (request) =>
        request.method === 'PUT' && request.url.endsWith('lost.ics')
          ? forward(dav.url, request).then(() => ({ status: 504 }))
          : undefined;
      await through(lose, async (server) => {
        const id = await server.idOn('2027-03-25', { query: 'lost' });
        expect(await server.error('update_event', { id, scope: 'following', location: 'Pier' })).toContain(
          'Check with list_events',
        );
        expect(await server.agenda({ query: 'lost' })).toEqual(['03-24 lost', '03-25 lost']);
      });
    });

    test('when it goes down, the last copy is shown as such, and no time is free', async () => {
      await put('kept', 'DTSTART;VALUE=DATE:20270305');
      let isDown = false;
      await through(
        () => (isDown ? { status: 503 } : undefined),
        async (server) => {
          await server.events();
          isDown = true;
          expect(await server.text('list_events', MARCH)).toMatch(/kept[^]*out of date, as its server answered 503/);
          expect(await server.text('find_free_slots', MARCH)).toMatch(/^No time is known to be free/);
        },
      );
    });
  });
}

test.skipIf(!findProgram('radicale'))(
  'a wrong password is named as the cause, and not shown (needs radicale)',
  async () => {
    const dav = await startRadicale();
    const env = { ...dav.env, CALDAV_PASSWORD: 'not-the-password' };
    const text = await withServer(['--caldav', dav.url], { env }, (server) =>
      server.error('list_events', MARCH),
    ).finally(dav.stop);
    expect(text).toContain('refused the login');
    expect(text).not.toContain('not-the-password');
  },
);
