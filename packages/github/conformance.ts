import type { Fixture } from '@plugboard/testkit';
import { seedShop } from './sample/shop.ts';
import { startMock, TOKEN } from './test/mock.ts';

const repo = 'acme/shop';

const fixture: Fixture = async () => {
  const mock = await startMock();
  await seedShop(mock);
  return {
    args: [repo, '--api-url', mock.url],
    env: { GITHUB_TOKEN: TOKEN },
    calls: [
      { name: 'list_issues', arguments: { repo } },
      { name: 'get_issue', arguments: { repo, number: 1 } },
      { name: 'get_contents', arguments: { repo, path: 'src/cart.ts' } },
      { name: 'get_job_log', arguments: { repo, job: 7002 } },
    ],
    write: {
      name: 'create_issue',
      arguments: { repo, title: 'Show prices in euros', body: 'For our customers in Spain.' },
    },
    witness: { name: 'list_issues', arguments: { repo } },
    resources: [`repo://${repo}/issues/1`, `repo://${repo}/tree/main/src/cart.ts`],
    prompts: [{ name: 'review_pull_request', arguments: { repo, number: '4' } }],
    // The emulator dates everything today, and a block's boundary is a hash of its text.
    masks: [String.raw`\d{4}-\d\d-\d\d`, String.raw`untrusted-\d+`],
    async reset() {
      mock.reset();
      await seedShop(mock);
    },
    stop: mock.close,
  };
};

export default fixture;
