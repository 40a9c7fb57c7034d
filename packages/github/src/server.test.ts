import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, run, scratchDir, toolListTokens } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { CART } from '../sample/shop.ts';
import { allPages, BIN, NO_LOGIN, useShop } from '../test/harness.ts';
import { TOKEN } from '../test/mock.ts';
import { openApiValidator } from '../test/openapi.ts';

const { mock, github, another, writes } = await useShop();
const check = (env, args = []) =>
  run({ bin: BIN, args: ['--check', '--api-url', mock.url, ...args], env: { ...NO_LOGIN, ...env } });

test('offers at most 24 tools within 3,400 tokens, and every write is risky', async () => {
  const { tools } = await github.client.listTools();
  expect(tools.length).toBeLessThanOrEqual(24);
  expect(await toolListTokens(github.client)).toBeLessThanOrEqual(3400);
  expect(await toolListTokens((await another([])).client)).toBeLessThanOrEqual(3400);
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint && !annotations.destructiveHint)).toEqual([]);
  expect(mock.seen).toEqual([]);
});

test('repo is optional only where exactly one is named', async () => {
  expect(await github.text('list_issues')).toContain('3 issues');
  expect(await (await another(['acme/*'])).error('list_issues')).toContain('Missing argument "repo"');
});

test.each(['legacy', 'modern'])('a %s client creates an issue over HTTP once a person approves', async (era) => {
  const remote = await another(['acme/shop'], { transport: 'http', era });
  expect(await remote.text('create_issue', { title: 'New', body: 'Text' })).toContain('Created #5');
  expect([remote.asked.length, writes().length]).toEqual([1, 1]);
});

test('every reading tool fits the smallest budget by itself', async () => {
  const small = await another(['acme/shop', '--max-output', '200']);
  const calls = {
    list_issues: {},
    list_pull_requests: {},
    search: { kind: 'issues', query: 'is:open' },
    get_inbox: {},
    get_repository: {},
    get_contents: { path: 'src/cart.ts' },
    list_commits: {},
    get_diff: { ref: 'fix/discount' },
    list_refs: { kind: 'branches' },
    get_issue: { number: 1 },
    get_pull_request: { number: 4 },
    list_runs: {},
    explain_ci_failure: { number: 4 },
    get_job_log: { job: 7002 },
  };
  for (const [tool, input] of Object.entries(calls)) {
    expect((await allPages(small, tool, input)).join('\n'), tool).not.toContain('Cut by --max-output');
  }
});

describe('set-up', () => {
  test.each(['GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_PERSONAL_ACCESS_TOKEN'])('takes the token from %s', async (name) => {
    const { code, stdout } = await check({ [name]: TOKEN }, ['acme/vault']);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/Signed in as mina.*acme\/vault \(private\)/)]);
  });

  test("asks gh for this host's login, and keeps it out of errors", async () => {
    const folder = scratchDir({
      gh: `#!/bin/sh\n[ "$*" = "auth token --hostname ${new URL(mock.url).host}" ] && echo ${TOKEN}\n`,
    });
    chmodSync(join(folder, 'gh'), 0o755);
    expect((await check({ PATH: folder })).stdout).toContain('Signed in as mina');
    mock.on('GET /user', { status: 400, json: { message: `Odd: ${TOKEN}` } });
    const { stdout, stderr } = await check({ PATH: folder });
    expect(stdout + stderr).toContain('Odd: [redacted]');
  });

  test('with no token, public reads work and a write says what to set', async () => {
    const anonymous = await another(['acme/shop'], { env: NO_LOGIN });
    expect(await anonymous.text('get_issue', { number: 1 })).toContain('charged in full');
    expect(await anonymous.error('create_issue', { title: 'x' })).toContain('Set GITHUB_TOKEN');
    expect(mock.seen.filter(({ headers, method }) => headers.authorization || method !== 'GET')).toEqual([]);
  });

  test.each([
    [{ GITHUB_TOKEN: 'an-expired-token' }, [], 'wrong or has expired'],
    [{ GITHUB_TOKEN: '${input:token}' }, [], 'placeholder'],
    [{ GITHUB_TOKEN: TOKEN }, ['acme/missing'], '404'],
    [{}, ['shop'], 'is not a repository'],
  ])('--check fails for %j %j', async (env, args, cause) => {
    const { code, stdout, stderr } = await check(env, args);
    expect(code).not.toBe(0);
    expect(stdout + stderr).toContain(cause);
  });

  test('works under the path of Enterprise Server', async () => {
    const enterprise = await another(['acme/shop', '--api-url', `${mock.url}/api/v3/`]);
    expect(await enterprise.text('get_issue', { repo: `${mock.url}/acme/shop/issues/1` })).toContain('charged in full');
  });

  test('an API that is down is a clear error', async () => {
    const lost = await another(['acme/shop', '--api-url', `http://127.0.0.1:${await freePort()}`]);
    expect(await lost.error('list_issues')).toMatch(/No whole reply came.*ECONNREFUSED/);
  });
});

describe('resources and prompts', () => {
  const read = async (uri) => (await github.client.readResource({ uri })).contents[0].text;
  const complete = async (uri, name, value, chosen = { owner: 'acme', name: 'shop' }) =>
    (
      await github.client.complete({
        ref: { type: 'ref/resource', uri },
        argument: { name, value },
        context: { arguments: chosen },
      })
    ).completion.values;

  test('repo:// gives a repository, a file, an issue and a pull request, in scope only', async () => {
    expect((await github.client.listResources()).resources.map(({ uri }) => uri)).toEqual(['repo://acme/shop']);
    expect(await read('repo://acme/shop')).toContain('A small web shop');
    expect(await read('repo://acme/shop/tree/HEAD/src/cart.ts')).toBe(CART);
    expect(await read('repo://acme/shop/tree/fix%2Fdiscount/src/cart.ts')).toContain('discount');
    expect(await read('repo://acme/shop/issues/1')).toContain('never reads the coupon');
    expect(await read('repo://acme/shop/pulls/4')).toContain('5+  return sum * discount;');
    await expect(read('repo://acme/vault/tree/HEAD/README.md')).rejects.toThrow('outside');
  });

  test('completes each part of an address', async () => {
    const tree = 'repo://{owner}/{name}/tree/{ref}/{+path}';
    expect(await complete(tree, 'owner', 'A', {})).toEqual(['acme']);
    expect(await complete(tree, 'name', '', { owner: 'acme' })).toEqual(['shop']);
    expect(await complete(tree, 'ref', 'fi')).toEqual(['fix/discount']);
    expect(await complete(tree, 'path', 'src/c')).toEqual(['src/cart.ts']);
    expect(await complete('repo://{owner}/{name}/pulls/{number}', 'number', '')).toEqual(['4']);
  });

  test.each([
    ['triage_issues', {}, 'open issues of acme/shop'],
    ['review_pull_request', { number: '#4' }, 'Review acme/shop#4'],
    ['fix_ci', { repo: 'acme/shop#4' }, '{"repo":"acme/shop","number":4}'],
  ])('the prompt %s names its subject', async (name, given, expected) => {
    expect((await github.client.getPrompt({ name, arguments: given })).messages[0].content.text).toContain(expected);
  });
});

test("traffic is checked against GitHub's OpenAPI description", ({ skip }) => {
  const validator = openApiValidator();
  skip(!validator, 'GITHUB_OPENAPI does not name api.github.com.json from @octokit/openapi');
  const request = (method, rawPath, query, body) =>
    validator.request({ method, rawPath, query: new URLSearchParams(query), body });
  expect(request('GET', '/repos/a/b/issues', 'state=all')).toEqual([]);
  expect(request('GET', '/repos/a/b/issues', 'state=some&colour=red')).toHaveLength(2);
  expect(request('POST', '/repos/a/b/issues', '', { titel: 'x' })).toHaveLength(2);
  expect(request('GET', '/repos/a/b/nothing')).toHaveLength(1);
});
