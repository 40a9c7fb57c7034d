import { scratchDir } from '@plugboard/testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { auditRecords, callOver, EVERY_WAY, listenLab, openLab, yesTo } from '../../test/lab.ts';
import { FolderStore } from '../store/folder-store.ts';
import { Approvals } from './approvals.ts';

describe.each(EVERY_WAY)('over $transport, $era era', (way) => {
  test('a risky write shows its preview, and happens only on a yes', async () => {
    const answers = [false, true];
    const { error, text, asked } = await openLab({ ...way, approve: () => answers.shift() });
    expect(await error('add', { amount: 5 })).toContain('the person did not approve');
    expect(await text('add', { amount: 2 })).toBe('now 2');
    expect(asked).toEqual(['0 + 5\n\nlab asks to run add:\n0 + 5', '0 + 2\n\nlab asks to run add:\n0 + 2']);
  });

  test('no lock is held while the person decides, and a preview that went stale is asked again', async () => {
    const lab = await openLab({
      ...way,
      approve: async () => lab.asked.length > 1 || Boolean(await lab.text('nudge', { amount: 10 })),
    });
    expect(await lab.text('add', { amount: 1 })).toBe('now 11');
    expect(lab.asked[1]).toMatch(/no longer the one that was approved[^]*10 \+ 1/);
  });

  test('a host that cannot ask is refused, with the preview and the setting', async () => {
    const { error, text } = await openLab(way);
    expect(await error('add', { amount: 1 })).toMatch(/cannot ask[^]*--approve none[^]*0 \+ 1/);
    expect(await text('add', { amount: 1, dryRun: true })).toBe('0 + 1\nDry run: nothing was changed.');
    expect(await text('counter')).toBe('at 0');
  });
});

test.each([
  ['risky', 'nudge', {}, 0],
  ['risky', 'nudge', { risky: true }, 1],
  ['all', 'nudge', {}, 1],
  ['none', 'add', {}, 0],
  ['none', 'add', { insist: true }, 1],
])('--approve %s, %s %j: asks %i times', async (level, tool, input, times) => {
  const { text, asked } = await openLab({ args: ['--approve', level], approve: true });
  expect(await text(tool, { amount: 1, ...input })).toBe('now 1');
  expect(asked).toHaveLength(times);
});

test('no argument stands in for a person', async () => {
  const { error } = await openLab();
  expect(await error('add', { amount: 1, approved: true, ok: true })).toContain('Unknown argument "approved"');
});

test('characters that could hide text are spelled out in a preview', async () => {
  const { text, asked } = await openLab({ approve: true });
  await text('add', { amount: 1, note: '\u202Egpj\u001B[2K\r' });
  expect(asked[0]).toContain(String.raw`0 + 1\u{202e}gpj\u{1b}[2K\u{d}`);
});

test('a yes that was not asked for, is for something else, is empty or comes again does nothing', async () => {
  const { url } = await listenLab();
  const ask = (amount, tool = 'add') => callOver(url, tool, { amount, risky: true });
  const add = (amount, answer) => callOver(url, 'add', { amount, risky: true }, answer);

  expect((await add(1, yesTo({}))).resultType).toBe('input_required');
  expect((await add(1, yesTo({ requestState: 'v1.e30.AAAA' }))).error.code).toBe(-32_602);
  expect((await add(1, yesTo(await ask(2)))).resultType).toBe('input_required');
  expect((await add(1, yesTo(await ask(1, 'nudge')))).resultType).toBe('input_required');
  const declined = await ask(1);
  expect(
    (await add(1, { ...yesTo(declined), inputResponses: { approval: { action: 'accept', content: {} } } })).isError,
  ).toBe(true);
  expect((await add(1, yesTo(declined))).resultType).toBe('input_required');
  expect((await callOver(url, 'events')).text).toBe('');

  // Adding nothing keeps the preview the same, so only single use can stop the repeats.
  const yes = yesTo(await ask(0));
  await Promise.all([add(0, yes), add(0, yes), add(0, yes)]);
  expect((await callOver(url, 'events')).text).toBe('applying');
});

test('the form is answered no unless the person changes it', async () => {
  const { inputRequests } = await callOver((await listenLab()).url, 'add', { amount: 1 });
  expect(inputRequests.approval.params.requestedSchema.properties).toEqual({
    ok: { type: 'boolean', title: 'Approve this change', default: false },
  });
});

test('a question that nobody answered is not a no, and names the remedy', async () => {
  const stateDir = scratchDir();
  const { url } = await listenLab({ env: { PLUGBOARD_STATE_DIR: stateDir } });
  const { requestState } = await callOver(url, 'add', { amount: 1 });
  const { text } = await callOver(
    url,
    'add',
    { amount: 1 },
    { requestState, inputResponses: { approval: { action: 'cancel' } } },
  );
  expect(text).toMatch(/^Nothing was changed: the question was dismissed, or nobody.*--approve none/);
  expect(auditRecords(stateDir).at(-1)).toMatchObject({ approval: 'unanswered', outcome: 'refused' });
});

describe('a ticket', () => {
  const approvals = new Approvals('lab', { approve: 'risky', approvalPage: 'never' }, new FolderStore(scratchDir()));
  const attempt = (id, asked, basis = 'one') => {
    const exchange = {
      caller: { id },
      canAskPerson: true,
      state: asked?.state,
      answers: asked && yesTo({}).inputResponses,
    };
    const proposal = { tool: { name: 'add', effect: 'risky' }, input: {}, plan: { preview: 'same', basis } };
    return approvals
      .require(exchange, proposal, () => {})
      .then(
        () => 'approved',
        (error) => error,
      );
  };

  test('is bound to its caller and to the basis of its plan', async () => {
    expect(await attempt('ada', await attempt('ada'))).toBe('approved');
    expect(await attempt('bob', await attempt('ada'))).toHaveProperty('questions');
    expect(await attempt('ada', await attempt('ada'), 'two')).toHaveProperty('questions');
  });

  test('expires after ten minutes', async () => {
    const asked = await attempt('ada');
    vi.setSystemTime(Date.now() + 602_000);
    onTestFinished(() => vi.useRealTimers());
    expect(await attempt('ada', asked)).toHaveProperty('questions');
  });
});
