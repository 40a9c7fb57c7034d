import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { connect, type Connected, corpus, countTokens, toolListTokens } from '@plugboard/testkit';
import type { Report } from '../../suite.ts';
import { push, range, SHOP, writeSource, startShop } from './shop.ts';

/** Its figures are worked out from its source. It is not run. */
const PEER = 'github-mcp-server 1.10, modelled';

type Call = (tool: string, input: Record<string, unknown>) => Promise<string>;

interface Job {
  label: string;
  calls: { atMost: number; peer?: number };
  tokens: { atMost?: number; peer: number };
}

/** Counts the calls of a job, and the tokens of their arguments and replies. */
async function measure(
  github: Connected,
  report: Report,
  { label, calls, tokens }: Job,
  work: (call: Call) => Promise<void>,
): Promise<void> {
  const traffic: string[] = [];
  await work(async (tool, input) => {
    const text = await github.text(tool, input);
    traffic.push(`${tool} ${JSON.stringify(input)}\n${text}`);
    return text;
  });
  report({
    label,
    unit: 'calls',
    ours: traffic.length,
    peer: calls.peer ? { name: PEER, value: calls.peer } : undefined,
    target: { atMost: calls.atMost },
  });
  const target = tokens.atMost ? { atMost: tokens.atMost } : { ratio: 3 };
  report({
    label,
    unit: 'tokens',
    ours: await countTokens(traffic.join('\n')),
    peer: { name: PEER, value: tokens.peer },
    target,
  });
}

export async function figures(report: Report): Promise<void> {
  const { mock, server } = await startShop(30, 50_000);
  const github = await connect({ ...server, approve: true });
  const job = measure.bind(undefined, github, report);
  try {
    report({
      label: 'Tool list',
      unit: 'tokens',
      ours: await toolListTokens(github.client),
      peer: { name: PEER, value: 10_221 },
      target: { atMost: 3400 },
    });

    await job(
      { label: 'List 30 issues, label 10', calls: { atMost: 2, peer: 11 }, tokens: { atMost: 2000, peer: 9400 } },
      async (call) => {
        const numbers = [...(await call('list_issues', {})).matchAll(/^#(\d+)/gm)].map((match) => Number(match[1]));
        assert.equal(numbers.length, 30);
        await call('update_issues', { changes: [{ numbers: numbers.slice(0, 10), addLabels: ['bug'] }] });
        assert.equal((await mock.api('GET', `${SHOP}/issues?labels=bug`)).length, 11);
      },
    );

    const recorded = corpus('github/issue-comments.json');
    if (recorded) {
      const comments: { body: string }[] = JSON.parse(readFileSync(recorded, 'utf8'));
      mock.on(`GET ${SHOP}/issues/1/comments`, { json: comments });
      await job(
        {
          label: 'Read the recorded thread of 29 comments',
          calls: { atMost: 1, peer: 2 },
          tokens: { atMost: 3000, peer: 7100 },
        },
        async (call) => {
          const text = await call('get_issue', { number: 1 });
          for (const { body } of comments) assert.ok(text.includes(body.replaceAll('\r\n', '\n').trimEnd()));
        },
      );
    } else console.error('The recorded thread is left out: CORPUS_DIR is not set.');

    await job(
      { label: 'Review a small pull request with 5 comments', calls: { atMost: 2, peer: 13 }, tokens: { peer: 4600 } },
      async (call) => {
        assert.match(await call('get_pull_request', { number: 4 }), /5\+ {2}return sum \* discount/);
        const comments = range(5).map((line) => ({
          path: 'src/cart.ts',
          line,
          body: 'Could this be named after what it means?',
        }));
        await call('review_pull_request', { number: 4, event: 'COMMENT', body: 'A few questions.', comments });
        assert.equal((await mock.api('GET', `${SHOP}/pulls/4/comments`)).length, 5);
      },
    );

    await job(
      {
        label: 'Why did CI fail, in 50,000 log lines',
        calls: { atMost: 1, peer: 2 },
        tokens: { atMost: 2000, peer: 15_000 },
      },
      async (call) => {
        assert.match(await call('explain_ci_failure', { number: 4 }), /AssertionError: expected 90 to be 81/);
      },
    );

    const paths = ['a.ts', 'b.ts', 'c.ts'];
    await push(mock, 'main', Object.fromEntries(paths.map((path) => [path, writeSource(500)])));
    await job(
      {
        label: 'Edit 3 files and open a pull request (writes only)',
        calls: { atMost: 1 },
        tokens: { peer: 18_000 },
      },
      async (call) => {
        const files = paths.map((path) => ({
          path,
          edits: [{ oldText: 'price250 = 250', newText: 'price250 = 240' }],
        }));
        assert.match(
          await call('commit_changes', {
            branch: 'prices',
            message: 'Lower a price',
            files,
            pullRequest: { title: 'Lower a price' },
          }),
          /Opened #/,
        );
        const changed: { changes: number }[] = (await mock.api('GET', `${SHOP}/compare/main...prices`)).files;
        assert.deepEqual(
          changed.map(({ changes }) => changes),
          [2, 2, 2],
        );
      },
    );
  } finally {
    await github.close().finally(mock.close);
  }
}
