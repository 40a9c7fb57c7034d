import { request } from 'node:http';
import { CHROMIUM, launchChromium, recordingBrowser, scratchDir } from '@plugboard/testkit';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { auditRecords, auditText, openLab } from '../../test/lab.ts';

const isPosix = process.platform !== 'win32';

async function labWithBrowser(options = {}) {
  const { program, opened } = recordingBrowser();
  const stateDir = scratchDir();
  const lab = await openLab({ ...options, env: { BROWSER: program, PLUGBOARD_STATE_DIR: stateDir } });
  async function nextTab(count = 1) {
    await expect.poll(opened).toHaveLength(count);
    return opened().at(-1);
  }
  /** Starts a call, and resolves once it waits for the person. */
  async function waitingCall(input, signal) {
    let onprogress;
    const isWaiting = new Promise((resolve) => (onprogress = resolve));
    const result = lab.call('add', input, { onprogress, signal }).catch(() => 'gave up');
    await isWaiting;
    return { result };
  }
  return { ...lab, opened, nextTab, waitingCall, stateDir };
}

function send(url, { method = 'POST', body = 'answer=approve&revision=1', ...headers } = {}) {
  const all = Object.entries({ origin: new URL(url).origin, ...headers }).filter(([, value]) => value);
  return new Promise((resolve, reject) => {
    const sending = request(url, { method, agent: false, headers: Object.fromEntries(all) }, (response) =>
      resolve(response.resume()),
    );
    sending.on('error', reject).end(method === 'POST' ? body : undefined);
  });
}
const read = async (url) => (await fetch(url)).text();
const isListening = (url) =>
  send(url, { method: 'GET' }).then(
    () => true,
    () => false,
  );

describe.skipIf(!isPosix)('where the host cannot ask (needs POSIX)', () => {
  test.each(['legacy', 'modern'])(
    'a yes on the page applies once, is audited, and ends the listening (%s)',
    async (era) => {
      const lab = await labWithBrowser({ era, args: ['--rate', '2'] });
      const adding = lab.text('add', { amount: 2 });
      const url = await lab.nextTab();
      await Promise.all([send(url), send(url)]);
      expect([await adding, await lab.text('events')]).toEqual(['now 2', 'applying']);
      expect(auditRecords(lab.stateDir).flatMap(({ approval }) => approval ?? [])).toEqual([
        'asked',
        'approved',
        'approved',
      ]);
      expect(auditText(lab.stateDir) + lab.stderr()).not.toContain(new URL(url).pathname);
      await expect.poll(() => isListening(url)).toBe(false);
    },
  );

  test('only a POST from the page itself approves, and it cannot be framed', async () => {
    const lab = await labWithBrowser();
    const adding = lab.error('add', { amount: 2 });
    const url = await lab.nextTab();
    const attempts = [
      send(url, { origin: '' }),
      send(url, { origin: 'null' }),
      send(url, { origin: 'http://127.0.0.1:1' }),
      send(url, { host: 'elsewhere.test', origin: 'http://elsewhere.test' }),
      send(`${url}x`),
      send(url, { body: 'answer=approve&revision=2' }),
      send(`${url}?answer=approve&revision=1`, { method: 'GET' }),
    ];
    const responses = await Promise.all(attempts);
    expect(responses.map(({ statusCode }) => statusCode)).toEqual([403, 403, 403, 403, 404, 409, 200]);
    expect(responses.at(-1).headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    await send(url, { body: 'answer=decline&revision=1' });
    expect(await adding).toContain('the person did not approve');
    expect(await lab.text('events')).toBe('');
  });

  test('nothing is applied while no call waits, and the same call finds the answer with no second tab', async () => {
    const lab = await labWithBrowser();
    for (const _again of [1, 2]) {
      const giveUp = new AbortController();
      await lab.waitingCall({ amount: 2 }, giveUp.signal);
      giveUp.abort();
      await lab.text('counter');
    }
    const url = await lab.nextTab();
    await send(url);
    expect(await read(url)).toContain('Approved, but not made yet');
    expect(await lab.text('events')).toBe('');
    expect([await lab.text('add', { amount: 2 }), lab.opened()]).toEqual(['now 2', [url]]);
  });

  test(
    'a call ends by itself before a host would give up, and says that nobody has answered yet',
    { timeout: 120_000 },
    async () => {
      const lab = await labWithBrowser({ args: ['--call-timeout', '20'] });
      const progress = [];
      const { text, isError } = await lab.call('add', { amount: 2 }, { onprogress: (update) => progress.push(update) });
      expect([isError, text]).toEqual([
        true,
        expect.stringMatching(/^Nothing was changed yet: a person has not answered/),
      ]);
      expect(progress.length).toBeGreaterThan(1);
      expect(JSON.stringify([text, progress])).not.toContain('127.0.0.1');
      await send(await lab.nextTab(), { body: 'answer=decline&revision=1' });
      expect(await lab.error('add', { amount: 2 })).toContain('did not approve');
    },
  );

  test('alike calls that wait together share a tab, and all hear a no', async () => {
    const lab = await labWithBrowser();
    const calls = await Promise.all([1, 2, 3].map(() => lab.waitingCall({ amount: 2 })));
    await send(await lab.nextTab(), { body: 'answer=decline&revision=1' });
    for (const { result } of calls) expect((await result).text).toContain('did not approve');
    expect(lab.opened()).toHaveLength(1);
  });

  test('no lock is held meanwhile, and a change that is no longer the same is asked again', async () => {
    const lab = await labWithBrowser();
    const adding = lab.text('add', { amount: 1 });
    const url = await lab.nextTab();
    await lab.text('nudge', { amount: 10 });
    await send(url);
    expect(await read(url)).toMatch(/no longer the change that you first saw[^]*10 \+ 1/);
    expect((await send(url)).statusCode).toBe(409);
    await send(url, { body: 'answer=approve&revision=2' });
    expect(await adding).toBe('now 11');
  });

  test.each([
    ['no browser', { env: { BROWSER: '' } }],
    ['a browser that is not installed', { env: { BROWSER: 'no-such-browser' } }],
    ['a browser that fails', { env: { BROWSER: 'false' } }],
    ['--approval-page never', { args: ['--approval-page', 'never'], env: { BROWSER: 'true' } }],
    ['HTTP', { transport: 'http', env: { BROWSER: 'true' } }],
  ])('with %s, the write is refused without a wait', async (_name, options) => {
    expect(await (await openLab(options)).error('add', { amount: 1 })).toMatch(/cannot ask.*--approve none/);
  });

  test('--approval-page always passes over a host that could ask', async () => {
    const lab = await labWithBrowser({ args: ['--approval-page', 'always'], approve: false });
    const adding = lab.text('add', { amount: 1 });
    await send(await lab.nextTab());
    expect([await adding, lab.asked]).toEqual(['now 1', []]);
  });
});

test("a host's question opens with the summary and a link, which shows all and cannot approve", async () => {
  const seen = {};
  const lab = await openLab({
    env: { BROWSER: '' },
    async approve(message) {
      seen.url = /See all: (\S+)/.exec(message)[1];
      Object.assign(seen, { page: await read(seen.url), status: (await send(seen.url)).statusCode });
      return false;
    },
  });
  const summary = { what: 'Add 1', where: 'the counter', risk: 'Everyone sees it' };
  await lab.error('add', { amount: 1, summary, note: `${'\nmore'.repeat(30)}\nthe end` });
  const lines = ['Add 1 · the counter', 'Everyone sees it', `See all: ${seen.url}`];
  expect([lab.asked[0].split('\n').slice(0, 3), lab.asked[0].split('\n').slice(-3)]).toEqual([lines, lines]);
  expect([seen.page.includes('the end'), seen.page.includes('<button'), seen.status]).toEqual([true, false, 409]);
  await expect.poll(() => isListening(seen.url)).toBe(false);
});

describe.skipIf(!CHROMIUM || !isPosix)('in a browser (needs Chromium)', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function visit(url, options) {
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const noticed = [];
    page.on('console', (message) => noticed.push(message.text()));
    page.on('request', (sent) => sent.url().startsWith(url) || noticed.push(sent.url()));
    await page.goto(url);
    return { page, noticed, stage: () => page.innerText('#stage') };
  }

  test("the keyboard answers, a stray Enter does not, and others' text stays text", async () => {
    const lab = await labWithBrowser({ clientName: '<img src=//x>' });
    const note = '\n<script>console.log(1)</script>\nTitle: "<b>" → "a → b"';
    const adding = lab.text('add', { amount: 1, note, summary: { what: '</title><h2>Add' } });
    const { page, noticed, stage } = await visit(await lab.nextTab());
    expect(await page.innerText('header')).toMatch(/^<img src=\/\/x> 1 asks lab to run add\s+<\/title><h2>Add/);
    expect([await page.innerText('del'), await page.innerText('ins')]).toEqual(['"<b>"', '"a → b"']);
    await page.keyboard.press('Enter');
    expect(await lab.text('events')).toBe('');
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    expect(await adding).toBe('now 1');
    await expect.poll(stage).toMatch(/^Done[^]*now 1/);
    expect(noticed).toEqual([]);
  });

  test("a 5,000-line diff is whole at a phone's width, with the buttons in reach at its end", async () => {
    const lab = await labWithBrowser();
    const rows = Array.from({ length: 2500 }, (_, index) => `--- old ${index}\n+++ new ${'wide'.repeat(30)}`).join(
      '\n',
    );
    const note = `\n\`\`\`diff\n--- a/file\n+++ b/file\n@@ -1,2500 +1,2500 @@\n${rows}\n\`\`\``;
    const adding = lab.error('add', { amount: 1, note });
    const { page, stage } = await visit(await lab.nextTab(), { viewport: { width: 360, height: 640 } });
    expect([await page.locator('.removed').count(), await page.locator('.added').count()]).toEqual([2500, 2500]);
    await page.locator('.added').last().scrollIntoViewIfNeeded();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    expect((await page.getByText('Decline').boundingBox()).y).toBeGreaterThanOrEqual(0);
    await page.getByText('Decline').click();
    expect(await adding).toContain('did not approve');
    await expect.poll(stage).toContain('Declined');
  });

  test('a tab that was closed unanswered is opened again by the same call', async () => {
    const lab = await labWithBrowser();
    const first = new AbortController();
    await lab.waitingCall({ amount: 1 }, first.signal);
    const url = await lab.nextTab();
    const tab = new AbortController();
    await fetch(`${url}/events`, { signal: tab.signal });
    tab.abort();
    first.abort();
    await expect
      .poll(async () => {
        const again = new AbortController();
        await lab.waitingCall({ amount: 1 }, again.signal);
        again.abort();
        return lab.opened();
      })
      .toEqual([url, url]);
  });

  test('a change that has moved is shown in the same tab', async () => {
    const lab = await labWithBrowser();
    const adding = lab.text('add', { amount: 1 });
    const { page } = await visit(await lab.nextTab(), { colorScheme: 'dark' });
    await lab.text('nudge', { amount: 10 });
    await page.click('.primary');
    await page.getByText('no longer the change').waitFor();
    await page.click('.primary');
    expect([await adding, lab.opened().length]).toEqual(['now 11', 1]);
  });

  test('without scripts the buttons still work, and a failure is shown as one', async () => {
    const lab = await labWithBrowser();
    const adding = lab.error('add', { amount: 1, note: ' and fail' });
    const { page, stage } = await visit(await lab.nextTab(), { javaScriptEnabled: false });
    await page.click('.primary');
    expect(await adding).toBe('It broke.');
    await expect.poll(stage).toMatch(/it failed[^]*It broke/);
  });
});
