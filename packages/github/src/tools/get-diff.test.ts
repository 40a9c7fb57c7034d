import { expect, test } from 'vitest';
import { useShop } from '../../test/harness.ts';

const { mock, github, pull } = await useShop();
const site = `${mock.url}/acme/shop`;

test('takes any address of a commit', async () => {
  for (const repo of [`${site}/pull/4/commits/${pull.sha}`, `${site}/commit/${pull.sha}.patch`])
    expect(await github.text('get_diff', { repo })).toContain(`Commit ${pull.sha}`);
});

test('gives the right call for a pull request and for a range', async () => {
  expect(await github.error('get_diff', { repo: `${site}/pull/4/files` })).toContain('use get_pull_request');
  expect(await github.error('get_diff', { ref: 'main...fix/discount' })).toContain('its start as base');
});
