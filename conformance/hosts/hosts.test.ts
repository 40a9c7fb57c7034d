import { join } from 'node:path';
import { binOf, connect, launchChromium, scratchDir } from '@plugboard/testkit';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { findServers, startFixture } from '../workspace/servers.ts';
import { ADAPTERS } from './adapters/index.ts';
import { HostSession } from './host-session.ts';

const SERVERS = ['calendar', 'filesystem', 'github', 'postgres'];
/** Each line has its number between angle quotes, so it can be found in whatever a host wraps around a result. */
const LONG_FILES = {
  ASCII: { lines: 3000, write: (number) => `<${number}> "quoted" text, on a line of ordinary length` },
  Chinese: { lines: 1500, write: (number) => `<${number}> 港口的潮汐表每天更新两次请在出航之前仔细核对` },
  'very short': { lines: 12_000, write: (number) => `<${number}>` },
};
const SEARCHES = [
  ['schedule meeting', 'create_event'],
  ['free time', 'find_free_slots'],
  ['sql database', 'query_db'],
  ['report bug', 'create_issue'],
  ['grep files', 'search_text'],
];
const numbersTo = (length) => Array.from({ length }, (_, index) => index + 1);

const fixtures = {};
let longFolder;
let browser;

beforeAll(async () => {
  for (const server of findServers().filter(({ name }) => SERVERS.includes(name))) {
    fixtures[server.name] = await startFixture(server);
  }
  const files = Object.entries(LONG_FILES).map(([name, { lines, write }]) => [
    name,
    numbersTo(lines).map(write).join('\n'),
  ]);
  longFolder = scratchDir(Object.fromEntries(files));
  fixtures.filesystem.args.push(longFolder);
  browser = await launchChromium();
});

afterAll(() => Promise.all([browser?.close(), ...Object.values(fixtures).map((fixture) => fixture.stop?.())]));

/** What a call gives, and asks, with no host in between. A question is declined. */
async function callDirectly(server, { name, arguments: input }) {
  const { args, env } = fixtures[server];
  const { call, asked, close } = await connect({ bin: binOf(`packages/${server}`), args, env, approve: false });
  const { text } = await call(name, input).finally(close);
  return { text, question: asked[0] };
}

async function startHost(adapter) {
  for (const fixture of Object.values(fixtures)) await fixture.reset?.();
  const session = new HostSession(adapter);
  await session.install(fixtures);
  return session;
}

describe.each(ADAPTERS.map((adapter) => [adapter.name, adapter]))('%s', (_, adapter) => {
  let session;

  beforeAll(async () => {
    session = await startHost(adapter);
    await (adapter.terminal ? session.startOnTerminal() : session.startUnattended());
  });
  beforeEach(({ onTestFailed }) => onTestFailed(() => console.log(session.readScreen().slice(-4000))));
  afterAll(() => session?.stop());

  async function answerOnScreen(heading, isYes) {
    await expect.poll(() => session.readScreen()).toContain('Approve this change');
    expect(session.readScreen()).toContain(heading);
    await session.press(...(isYes ? adapter.terminal.approve : adapter.terminal.decline));
  }

  async function answerOnPage(heading, isYes, tabsBefore) {
    await expect.poll(() => session.browser.opened()).toHaveLength(tabsBefore + 1);
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(session.browser.opened().at(-1));
    expect(heading).toContain(await page.innerText('h1'));
    await page.getByRole('button', { name: isYes ? 'Approve' : 'Decline' }).click();
    await expect.poll(() => page.innerText('#stage')).toMatch(isYes ? /^Done/ : /^Declined/);
  }

  test.each(SERVERS)('%s: the model reads what the server says', async (server) => {
    const [read] = fixtures[server].calls;
    const { text } = await callDirectly(server, read);
    const result = await session.callTool(server, read.name, read.arguments);
    for (const line of text.split('\n')) expect(result).toContain(line);
  });

  test.each(adapter.searchTools ? SEARCHES : [])('search: "%s" finds %s', async (words, tool) => {
    expect(await adapter.searchTools(session.model, words)).toContain(`__${tool}"`);
  });

  test.each(Object.keys(LONG_FILES))('long files: following the notices gives each %s line once', async (name) => {
    const seen = [];
    for (let next = { path: join(longFolder, name) }; next;) {
      const result = await session.callTool('filesystem', 'read_text_file', next);
      seen.push(...[...result.matchAll(/<(\d+)>/g)].map(([, number]) => Number(number)));
      next = JSON.parse(/Next: read_text_file with ({.*})]/.exec(result)?.[1] ?? 'null');
    }
    expect(seen).toEqual(numbersTo(LONG_FILES[name].lines));
  });

  test.each(['calendar', 'filesystem', 'github'])('approval: a write to %s waits for a yes', async (server) => {
    const { write, witness } = fixtures[server];
    const readState = async () => (await callDirectly(server, witness)).text;
    const before = await readState();
    const [heading] = (await callDirectly(server, write)).question.split('\n');
    for (const isYes of [false, true]) {
      const tabsBefore = session.browser.opened().length;
      const result = session.callTool(server, write.name, write.arguments);
      await (adapter.terminal
        ? answerOnScreen(heading.split(' · ')[0], isYes)
        : answerOnPage(heading, isYes, tabsBefore));
      expect((await result).includes('the person did not approve'), await result).toBe(!isYes);
      for (const address of session.browser.opened()) expect(await result).not.toContain(new URL(address).pathname);
      expect((await readState()) !== before).toBe(isYes);
    }
  });

  test('unattended: the model is not told that a person said no', async () => {
    const alone = await startHost(adapter);
    onTestFinished(() => alone.stop());
    alone.startUnattended({ BROWSER: 'none' });
    const { write, witness } = fixtures.filesystem;
    const before = await callDirectly('filesystem', witness);
    const result = await alone.callTool('filesystem', write.name, write.arguments);
    expect(result).toMatch(adapter.terminal ? /Nobody has said no/ : /this host cannot ask/);
    expect(result).toContain('--approve none');
    expect(alone.readLastVerdict()).toBe(adapter.terminal ? 'unanswered' : 'cannot_ask');
    expect(await callDirectly('filesystem', witness)).toEqual(before);
  });
});
