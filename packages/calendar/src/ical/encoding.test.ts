import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { ics, MARCH, SAMPLE, serving, vevent, withServer } from '../../test/serve.ts';

const calendar = serving();
const latin1 = (text) => Buffer.from(text, 'latin1');
const stored = () => readFileSync(calendar.path);
const withEncoding = (name, use) => withServer([calendar.path, '--encoding', name], {}, use);
const undated = (text) => text.replace(/^DTSTAMP:.*\r?\n/gm, '');
const rename = async (server, day, title) => server.call('update_event', { id: await server.idOn(day), title });

test.each([
  ['UTF-16LE', (text) => Buffer.from(text, 'utf16le'), (bytes) => bytes.toString('utf16le')],
  ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16(), (bytes) => bytes.swap16().toString('utf16le')],
  ['UTF-8', (text) => Buffer.from(text), (bytes) => bytes.toString()],
])('%s is written back as it was, with its mark, whatever --encoding says', async (_name, encode, decode) => {
  calendar.write(encode(`\uFEFF${SAMPLE}`));
  await withEncoding('gbk', (server) => rename(server, '2027-03-27', '帆船赛 ⛵'));
  expect(undated(decode(stored()))).toBe(undated(`\uFEFF${SAMPLE.replace('Spring regatta', '帆船赛 ⛵')}`));
});

test('half a character in UTF-16 survives an edit', async () => {
  const text = `\uFEFF${SAMPLE.replace('Tower', '\u0A41\u4100 \uD800')}`;
  calendar.write(Buffer.from(text, 'utf16le'));
  await rename(calendar, '2027-03-27', 'Race');
  expect(undated(stored().toString('utf16le'))).toBe(undated(text.replace('Spring regatta', 'Race')));
});

test('a character folded across two lines is valid, stays folded, and bars no text', async () => {
  const folded = Buffer.from(SAMPLE).toString('latin1').replace('\xc3', '\xc3\r\n ');
  calendar.write(latin1(folded));
  await rename(calendar, '2027-03-23', 'Flüt');
  expect(stored().toString('latin1')).toContain('Caf\xc3\r\n \xa9');
  expect(await calendar.text('list_events', MARCH)).toMatch(/^(?![^]*not valid)[^]*Flüt @ Café Möwe/);
});

describe('a file that is not the UTF-8 that it is taken for', () => {
  const text = SAMPLE.replace('CN=Sam', 'CN=Säm');

  test('is noted wherever it is read, even by a search that it defeats', async () => {
    calendar.write(latin1(text));
    const replies = [
      await calendar.text('list_events', { ...MARCH, query: 'café' }),
      await calendar.text('list_calendars'),
      await calendar.text('get_event', { id: await calendar.idOn('2027-03-23') }),
    ];
    for (const reply of replies) expect(reply).toMatch(/not valid utf-8 and show as \uFFFD.*--encoding/);
  });

  test('takes ASCII edits, even within an invalid line, and keeps every other byte', async () => {
    calendar.write(latin1(text));
    await rename(calendar, '2027-03-27', 'Race');
    await calendar.text('respond_to_event', { id: await calendar.idOn('2027-03-23'), response: 'declined' });
    const expected = text.replace('Spring regatta', 'Race').replace('NEEDS-ACTION', 'DECLINED');
    expect(undated(stored().toString('latin1'))).toBe(undated(expected));
  });

  test('refuses other text before anyone is asked', async () => {
    calendar.write(latin1(text));
    const asked = calendar.asked.length;
    expect((await rename(calendar, '2027-03-27', 'Flüt')).text).toMatch(/Only ASCII.*--encoding/);
    expect(await calendar.error('create_event', { title: 'Flüt', ...MARCH })).toContain('Only ASCII');
    expect([calendar.asked.length, stored()]).toEqual([asked, latin1(text)]);
  });

  test('takes what its encoding can hold, once that is named', async () => {
    calendar.write(latin1(text));
    await withEncoding('windows-1252', async (server) => {
      expect((await rename(server, '2027-03-27', '帆船赛')).text).toContain('windows-1252, which cannot hold');
      await rename(server, '2027-03-27', 'Flüt 5€');
    });
    expect(undated(stored().toString('latin1'))).toBe(undated(text.replace('Spring regatta', 'Fl\xfct 5\x80')));
  });
});

describe('bytes that a named encoding cannot give back', () => {
  const write = (...titles) => {
    const text = ics(...titles.map((title, index) => vevent(index, `DTSTART:2027030${index + 1}`, `SUMMARY:${title}`)));
    calendar.write(latin1(text));
    return text;
  };

  test.each([
    ['gbk', '\xb3\xc9\xb9\xa6 \xff'],
    ['shift_jis', '\xed\x40'],
  ])('are kept in %s', async (encoding, title) => {
    const text = write('old', title);
    await withEncoding(encoding, (server) => rename(server, '2027-03-01', 'new'));
    expect(undated(stored().toString('latin1'))).toBe(text.replace('SUMMARY:old', 'SUMMARY:new'));
  });

  test('stop the write if two lines can no longer be told apart', async () => {
    const text = write('old', '\xfd', '\xfe');
    const reply = await withEncoding('shift_jis', (server) => rename(server, '2027-03-01', 'new'));
    expect(reply.text).toMatch(/^Nothing was changed.*Check --encoding/);
    expect(stored()).toEqual(latin1(text));
  });
});

test("a folder's new file is written as it will be read", async () => {
  const folder = scratchDir();
  await withServer([folder, '--encoding', 'gbk'], {}, async (server) => {
    await server.text('create_event', { title: '成功', ...MARCH });
    expect(await server.agenda()).toEqual(['03-01 成功']);
  });
  expect(readFileSync(join(folder, readdirSync(folder)[0]), 'latin1')).toContain('SUMMARY:\xb3\xc9\xb9\xa6');
});
