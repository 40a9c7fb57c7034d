import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { checkPlanted, GUARDED, idsWith, SLOW, WRITE } from '../../test/planted.ts';
import { RULES } from './all.ts';

const modern = { eras: ['modern'] };
const http = { transports: ['http'] };
const impatient = { config: { timeoutMs: 3000 } };

const FAULTS = [
  ['version.opens', 'crashes at start'],
  ['version.opens', 'made-up revision'],
  ['framing.json', 'banner on stdout'],
  ['framing.json', 'latin-1'],
  ['framing.json', 'latin-1', http],
  ['framing.json-rpc', 'old json-rpc'],
  ['requests.answered', 'crashes'],
  ['requests.answered', 'floods'],
  ['requests.answered', 'endless line'],
  ['requests.concurrent', 'shared result'],
  ['requests.none-from-server', 'own request', modern],
  ['ids.echoed', 'answers twice'],
  ['ids.echoed', 'id as string', http],
  ['notifications.unanswered', 'answers notifications'],
  ['schema.messages', 'nameless resource'],
  ['schema.messages', 'audio for all'],
  ['schema.messages', 'no result type', modern],
  ['ping.empty', 'chatty ping'],
  ['paging.ends', 'pages repeat'],
  ['version.negotiated', 'agrees to any version'],
  ['version.unsupported', 'serves any version', modern],
  ['version.envelope', 'envelope unchecked', modern],
  ['version.discovered', 'discovery omits version', modern],
  ['capabilities.served', 'cannot subscribe'],
  ['capabilities.declared', 'undeclared prompts'],
  ['capabilities.of-client', 'asks regardless', { config: WRITE }],
  ['shutdown.exits', 'never exits', modern],
  ['shutdown.no-children', 'leaves a child', modern],
  ['errors.unknown-method', 'wrong method code'],
  ['errors.unknown-tool', 'unknown tool as result'],
  ['errors.mistyped-argument', 'no validation'],
  ['errors.unknown-argument', 'ignores unknown arguments'],
  ['errors.unknown-resource', 'wrong resource code', modern],
  ['errors.unknown-resource-2025', 'wrong resource code'],
  ['errors.unknown-prompt', 'wrong prompt code'],
  ['errors.bad-cursor', 'any cursor'],
  ['errors.reserved-codes', 'reserved code', modern],
  ['errors.not-json', 'dies on junk'],
  ['tools.unique', 'duplicate tool'],
  ['tools.names', 'odd tool name'],
  ['tools.valid-schemas', 'invalid schema'],
  ['tools.portable', 'unportable schema'],
  ['tools.output-schema', 'wrong output'],
  ['samples.succeed', 'sample fails'],
  ['progress.token', 'wrong progress token'],
  ['progress.increases', 'progress goes back'],
  ['cancel.survives', 'dies on cancel'],
  ['cancel.stops', 'ignores cancel', { config: SLOW }],
  ['subscriptions.acknowledged', 'update before acknowledgment', modern],
  ['subscriptions.filtered', 'unasked list change', modern],
  ['http.content-type', 'plain text type', http],
  ['http.accepted', '200 for notification', http],
  ['http.origin', 'any origin', http],
  ['http.host', 'any host', http],
  ['http.auth-required', 'no auth', http],
  ['http.auth-challenge', 'no challenge', http],
  ['http.get', '404 for GET', http],
  ['http.version-header', 'any version header', http],
  ['http.session-id', 'space in session id', http],
  ['http.session-required', '500 without session', http],
  ['http.session-ended', '400 for ended session', http],
  ['http.header-mismatch', 'headers unchecked', { ...http, ...modern }],
  ['http.error-status', '200 for errors', { ...http, ...modern }],
  ['approval.applies', 'never asks', { config: WRITE }],
  ['approval.declined', 'ignores a no', { config: WRITE }],
  ['approval.dry-run', 'dry run writes', { config: WRITE }],
  ['approval.unasked', 'takes any yes', { config: WRITE, ...modern }],
  ['approval.tampered', 'state unchecked', { config: WRITE, ...modern }],
  ['approval.once', 'approval reusable', { config: WRITE, ...modern }],
  ['approval.cannot-ask', 'writes when it cannot ask', { config: WRITE }],
  ['guard.scope', 'reader sees all', { config: GUARDED, ...http, ...modern }],
  ['guard.session-owner', 'shared sessions', { config: GUARDED, ...http }],
  ['guard.health', 'no health', { config: GUARDED, ...http }],
  ['guard.limits', 'no limits', { config: GUARDED }],
  ['guard.audit', 'no audit', { config: GUARDED }],
  ['guard.untrusted', 'open boundary'],
  ['transports.same', 'differs over http', { transports: ['stdio', 'http'] }],
];

test('every check has a planted fault', () => {
  expect([...new Set(FAULTS.map(([id]) => id))].sort()).toEqual(RULES.map(({ id }) => id).sort());
});

test('with no fault planted, every check runs and passes', async () => {
  const everything = {
    transports: ['stdio', 'http'],
    eras: ['legacy', 'modern'],
    config: (env) => ({ ...GUARDED(env), ...SLOW }),
  };
  const report = await checkPlanted('none', everything);
  expect(idsWith(report, 'fail')).toEqual([]);
  expect(idsWith(report, 'pass').sort()).toEqual(RULES.map(({ id }) => id).sort());
});

describe.concurrent('a planted fault', () => {
  test.for(FAULTS)('trips %s: %s', async ([id, fault, options], { expect }) => {
    expect(idsWith(await checkPlanted(fault, options), 'fail')).toContain(id);
  });

  test.for(['hangs', 'leaves a child'])('in a server that %s leaves no process behind', async (fault, { expect }) => {
    const pidFile = join(scratchDir(), 'pid');
    const report = await checkPlanted(fault, { ...impatient, ...modern, env: { PID_FILE: pidFile } });
    expect(report.conforms).toBe(false);
    await expect.poll(() => isRunning(Number(readFileSync(pidFile, 'utf8')))).toBe(false);
  });
});

function isRunning(pid) {
  try {
    return (
      process.kill(pid, 0) &&
      !(process.platform === 'linux' && readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z '))
    );
  } catch {
    return false;
  }
}

test('only a broken MUST fails without strict', async () => {
  const report = await checkPlanted('duplicate tool', { strict: false });
  expect(report.conforms).toBe(true);
  expect(idsWith(report, 'warn')).toEqual(['tools.unique']);
});

test('an era that the server does not speak is skipped, and says so', async () => {
  const report = await checkPlanted('2025 only', { eras: ['legacy', 'modern'] });
  expect(report.conforms).toBe(true);
  expect(report.runs[1].skipped).toContain('does not speak this era');
});

test('with no config, it calls only read-only tools that need no arguments', async () => {
  const report = await checkPlanted('none', { config: { calls: undefined } });
  const called = report.runs[0].transcript
    .filter(({ sent }) => sent.method === 'tools/call')
    .map(({ sent }) => sent.params.name);
  expect(new Set(called)).toEqual(new Set(['peek', 'no_such_tool']));
});

test('a mask hides a difference between transports', async () => {
  const report = await checkPlanted('differs over http', {
    transports: ['stdio', 'http'],
    config: { masks: ['hi!?'] },
  });
  expect(idsWith(report, 'pass')).toContain('transports.same');
});

test('a slow first start costs no era', async () => {
  const env = { PID_FILE: join(scratchDir(), 'pid') };
  const { runs } = await checkPlanted('slow first start', { ...impatient, eras: ['legacy', 'modern'], env });
  expect(runs.map(({ results }) => results[0]?.status)).toEqual(['pass', 'pass']);
});

test('a tool that was found to be slow is not called again', async () => {
  const { runs } = await checkPlanted('slow to peek', { config: { calls: undefined } });
  expect(runs[0].transcript.filter(({ sent }) => sent.params?.name === 'peek')).toHaveLength(1);
});

test('after a crash, the checks that start the server again still run', async () => {
  expect(idsWith(await checkPlanted('dies on cancel'), 'pass')).toContain('version.negotiated');
});
