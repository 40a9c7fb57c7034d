import { type CallerFlags, defineServer, wholeNumber } from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import type { Backends } from './context.ts';
import { definePrompts } from './prompts.ts';
import { resources } from './resources.ts';
import { parseHost } from './scope/host.ts';
import { Scope } from './scope/scope.ts';
import { addComment } from './tools/add-comment.ts';
import { commitChanges } from './tools/commit-changes.ts';
import { createIssue } from './tools/create-issue.ts';
import { createPullRequest } from './tools/create-pull-request.ts';
import { explainCiFailure } from './tools/explain-ci-failure.ts';
import { getContents } from './tools/get-contents.ts';
import { getDiff } from './tools/get-diff.ts';
import { getInbox } from './tools/get-inbox.ts';
import { getIssue } from './tools/get-issue.ts';
import { getJobLog } from './tools/get-job-log.ts';
import { getPullRequest } from './tools/get-pull-request.ts';
import { getRelease } from './tools/get-release.ts';
import { getRepository } from './tools/get-repository.ts';
import { listCommits } from './tools/list-commits.ts';
import { listIssues } from './tools/list-issues.ts';
import { listPullRequests } from './tools/list-pull-requests.ts';
import { listRefs } from './tools/list-refs.ts';
import { listRuns } from './tools/list-runs.ts';
import { mergePullRequest } from './tools/merge-pull-request.ts';
import { addRepoArgument } from './tools/repo-argument.ts';
import { rerunFailedJobs } from './tools/rerun-failed-jobs.ts';
import { reviewPullRequest } from './tools/review-pull-request.ts';
import { search } from './tools/search.ts';
import { updateIssues } from './tools/update-issues.ts';
import { updatePullRequest } from './tools/update-pull-request.ts';

const REPO_TOOLS = [
  listIssues,
  listPullRequests,
  getRepository,
  getContents,
  listCommits,
  getDiff,
  listRefs,
  getRelease,
  getIssue,
  getPullRequest,
  listRuns,
  explainCiFailure,
  getJobLog,
  createIssue,
  addComment,
  updateIssues,
  reviewPullRequest,
  commitChanges,
  createPullRequest,
  updatePullRequest,
  mergePullRequest,
  rerunFailedJobs,
];

const OPTIONS = {
  'api-url': { value: 'URL', help: 'Enterprise Server (https://HOST/api/v3) or ghe.com (https://api.SUB.ghe.com)' },
  'allow-public-writes': { help: 'Do not insist on a person for a public write after a private read' },
  'write-gap': { value: 'MS', help: 'Pause between the writes of a batch (default 1000, as GitHub asks)' },
} as const;

/** `--check` has no caller, and writes nothing. */
const NO_FLAGS: CallerFlags = { raise() {}, isRaisedHere: () => false, isRaised: async () => false };

export const server = defineServer<Backends, typeof OPTIONS>({
  name: 'plugboard-github',
  version: manifest.version,
  description: manifest.description,
  instructions:
    'GitHub: triage issues and bugs, review and merge pull requests (PRs), read, search and commit code, and find why CI (Actions) failed. For more of a reply, make the call that it ends with.',
  usage: '[owner/name | owner/*]…',
  options: OPTIONS,
  environment: {
    GITHUB_TOKEN:
      "The token; else GH_TOKEN, GITHUB_PERSONAL_ACCESS_TOKEN or the gh CLI's login; with none, public reads work",
  },
  openWorld: true,
  configure({ positionals, options, encoding, secret, conceal, backend }): Backends {
    const host = parseHost(options['api-url']);
    const settings = {
      host,
      scope: new Scope(positionals, host.web),
      token: ['GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_PERSONAL_ACCESS_TOKEN'].map(secret).find(Boolean),
      encoding,
      allowsPublicWrites: options['allow-public-writes'],
      writeGapMs: wholeNumber('write-gap', options['write-gap'] ?? '1000', 0, 60_000),
    };
    return {
      scope: settings.scope,
      client: backend(async () => (await import('./api/client.ts')).openClient(settings, conceal)),
    };
  },
  async check({ client }) {
    const [open, { checkAccess }] = await Promise.all([client(), import('./api/access.ts')]);
    return checkAccess(open(NO_FLAGS, AbortSignal.timeout(30_000)));
  },
  tools: ({ scope }) => [search, getInbox, ...REPO_TOOLS.map((tool) => addRepoArgument(tool, scope))],
  resources,
  prompts: ({ scope }) => definePrompts(scope),
});
