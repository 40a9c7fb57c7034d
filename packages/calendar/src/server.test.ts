import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, run, scratchDir, toolListTokens } from '@plugboard/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import registry from '../server.json' with { type: 'json' };
import { bin, MARCH, plain, SAMPLE, serving, withServer } from '../test/serve.ts';

const READS = ['list_calendars', 'list_events', 'get_event', 'find_free_slots'];
const WRITES = ['create_event', 'update_event', 'delete_event', 'respond_to_event'];
const calendar = serving({ approve: false });
const namesOf = async ({ client }) => (await client.listTools()).tools.map(({ name }) => name);

test('lists its tools within 1,800 tokens', async () => {
  expect(await namesOf(calendar)).toEqual([...READS, ...WRITES]);
  expect(await toolListTokens(calendar.client)).toBeLessThanOrEqual(1800);
  expect(await withServer([calendar.path, '--read-only'], {}, namesOf)).toEqual(READS);
});

test('list_calendars gives the time and zone', async () => {
  const [, now, offset] =
    /^Now: \w{3} (\S+ \S+) Europe\/Berlin \(UTC(\S+)\)\n.*\nHarbour: 3 events, writable, file /.exec(
      await calendar.text('list_calendars'),
    );
  expect(Math.abs(Date.parse(now.replace(' ', 'T') + offset) - Date.now())).toBeLessThan(120_000);
});

describe('no write is made without a person', () => {
  async function expectUnwritten(server, dryRun, reply) {
    const id = await server.idOn('2027-03-23');
    const inputs = [{ title: 'x', ...MARCH }, { id, title: 'x' }, { id }, { id, response: 'declined' }];
    for (const [index, tool] of WRITES.entries())
      expect((await server.call(tool, { ...inputs[index], dryRun })).text).toMatch(reply);
    expect(calendar.read()).toBe(SAMPLE);
  }

  test('if they decline', () => expectUnwritten(calendar, false, /did not approve/));
  test('in a dry run', () => expectUnwritten(calendar, true, /<untrusted-[^]*Email: [^]*Dry run/));
  test('if the host cannot ask', () =>
    withServer([calendar.path], { approve: undefined }, (server) =>
      expectUnwritten(server, false, /cannot ask[^]*Email: /),
    ));
});

test('an approval in the 2026 protocol, over HTTP, writes once', async () => {
  const path = join(scratchDir({ 'new.ics': '' }), 'new.ics');
  await withServer([path], { era: 'modern', transport: 'http' }, async (server) => {
    await server.text('create_event', { title: 'x', ...MARCH });
    expect([server.asked.length, await server.agenda()]).toEqual([1, ['03-01 x']]);
  });
});

test("with no arguments, it keeps a personal calendar in the machine's zone", async () => {
  const home = scratchDir();
  const personal = () => readdirSync(home, { recursive: true }).filter((path) => path.endsWith('personal.ics'));
  const server = await connect({ bin, approve: true, env: { HOME: home, USERPROFILE: home, TZ: 'Asia/Tokyo' } });
  onTestFinished(server.close);
  expect(await server.text('list_events', MARCH)).toBe('0 events, Asia/Tokyo');
  expect(personal()).toEqual([]);
  await server.text('create_event', { title: 'Tea', start: '2027-03-01T09:00', end: '2027-03-01T10:00' });
  expect(readFileSync(join(home, personal()[0]), 'utf8')).toContain('DTSTART;TZID=Asia/Tokyo:20270301T090000');
  const id = /\[(\d+)\]/.exec(await server.text('list_events', MARCH))[1];
  expect(await server.error('respond_to_event', { id, response: 'accepted' })).toContain('--email');
});

test('--check names the calendars, or what is wrong', async () => {
  const check = (...args) => run({ bin, args: ['--check', ...args] });
  const [good, missing, zone] = await Promise.all([
    check(calendar.path),
    check(`${calendar.path}.gone`),
    check('--timezone', 'Berlin'),
  ]);
  expect([good.code, missing.code, zone.code]).toEqual([0, 1, 1]);
  expect(good.stdout).toContain('Harbour: 3 events');
  expect(missing.stderr).toContain('does not exist');
  expect(zone.stderr).toContain('--timezone "Berlin" is not a known zone');
});

test('server.json names only options and variables that exist', async () => {
  const [{ packageArguments, environmentVariables }] = registry.packages;
  const { stdout } = await run({ bin, args: ['--help'] });
  for (const { name } of [...packageArguments.slice(1), ...environmentVariables]) expect(stdout).toContain(`${name} `);
});

test('its instructions speak of untrusted text once', () => {
  expect(calendar.client.getInstructions().match(/untrusted/g)).toHaveLength(1);
});

test('every tool takes a blank optional argument as absent, but for a text that it then says it erases', async () => {
  const id = await calendar.idOn('2027-03-23');
  const required = {
    list_calendars: {},
    list_events: MARCH,
    get_event: { id },
    find_free_slots: MARCH,
    create_event: { title: 'x', ...MARCH, dryRun: true },
    update_event: { id, busy: false, dryRun: true },
    delete_event: { id, dryRun: true },
    respond_to_event: { id, response: 'accepted', dryRun: true },
  };
  const comparable = (text) => plain(text).replace(/^Now: .*|\n.* → none \(erased\)/g, '');
  for (const { name, inputSchema } of (await calendar.client.listTools()).tools) {
    const blanks = Object.fromEntries(Object.keys(inputSchema.properties).map((argument) => [argument, '']));
    const text = await calendar.text(name, { ...blanks, ...required[name] });
    expect(comparable(text), name).toBe(comparable(await calendar.text(name, required[name])));
    const erased = text.match(/^\w+(?=: .* → none \(erased\)$)/gm);
    expect(erased, name).toEqual(name === 'update_event' ? ['Location', 'Description'] : null);
  }
  const people = [{ calendar: 'Harbour', timezone: '', hours: '' }];
  expect(await calendar.text('find_free_slots', { ...MARCH, people })).toContain('free windows');
});

test.each([
  ['schedule meeting', 'create_event'],
  ['book appointment', 'create_event'],
  ['reschedule meeting', 'update_event'],
  ['cancel meeting', 'delete_event'],
  ['accept invitation', 'respond_to_event'],
  ['check availability', 'find_free_slots'],
  ['search calendar', 'list_events'],
])('a host that searches for "%s" finds %s', async (words, name) => {
  const { description } = (await calendar.client.listTools()).tools.find((tool) => tool.name === name);
  expect(description.toLowerCase().match(/\w+/g)).toEqual(expect.arrayContaining(words.split(' ')));
});
