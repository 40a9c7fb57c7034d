import { connect } from '@plugboard/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { BIN } from '../test/harness.ts';

const { GITHUB_LIVE_REPO: repo, GITHUB_TOKEN: token } = process.env;

test.skipIf(!repo || !token)(
  'reads a repository on github.com (needs the internet, GITHUB_LIVE_REPO and GITHUB_TOKEN)',
  async () => {
    const github = await connect({ bin: BIN, args: [repo, '--read-only'], env: { GITHUB_TOKEN: token } });
    onTestFinished(github.close);
    expect(await github.text('get_repository')).toContain('default branch');
    expect(await github.text('get_contents', { recursive: true })).toMatch(/^\d+ entr/);
    expect(await github.text('get_diff', { ref: 'HEAD' })).toMatch(/^Commit/);
    expect(await github.text('search', { kind: 'issues', query: 'is:closed' })).toMatch(/^\d+ result/);
    expect(await github.text('explain_ci_failure')).toContain('Runs:');
    for (const [list, get] of [
      ['list_issues', 'get_issue'],
      ['list_pull_requests', 'get_pull_request'],
    ]) {
      for (const [, number] of [...(await github.text(list, { state: 'all' })).matchAll(/^#(\d+)/gm)].slice(0, 2)) {
        expect(await github.text(get, { number: Number(number) })).toContain(`#${number}:`);
      }
    }
  },
);
