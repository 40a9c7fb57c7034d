// What the emulator lacks, in the shapes of GitHub's OpenAPI description.
import type { Api, Handler, Json, Reply, Seen } from './types.ts';

export interface FakeJob {
  id: number;
  name: string;
  conclusion: string;
  log: string;
  annotations?: { path: string; line: number; message: string }[];
}

export interface FakeRun {
  id: number;
  repo: string;
  sha: string;
  workflow?: number;
  conclusion: string | null;
  jobs: FakeJob[];
}

export interface Extras {
  runs: FakeRun[];
  statuses: { sha: string; context: string; state: string; description: string }[];
  notifications: { repo: string; number: number; title: string }[];
}

const TIME = '2026-01-05T10:00:00Z';
export const REPO = '/repos/([^/]+/[^/]+)';

/** One page of a list, with its Link header. */
export function pageOf({ query, path, headers }: Seen, items: Json[], wrap = (page: Json[]): Json => page): Reply {
  const [page, size] = [Number(query.get('page') ?? 1), Math.min(100, Number(query.get('per_page') ?? 30))];
  const link = `<http://${headers.host}${path}?page=${page + 1}>; rel="next"`;
  return {
    json: wrap(items.slice((page - 1) * size, page * size)),
    headers: page * size < items.length ? { link } : {},
  };
}

const urls = (...names: string[]): Json =>
  Object.fromEntries(names.map((name) => [(name && `${name}_url`) || 'url', 'http://127.0.0.1/']));

function jobJson(run: FakeRun, { id, name, conclusion }: FakeJob): Json {
  const steps = [
    { number: 1, name: 'Set up job', status: 'completed', conclusion: 'success' },
    { number: 2, name: 'Run the tests', status: 'completed', conclusion },
  ];
  const times = { created_at: TIME, started_at: TIME, completed_at: TIME };
  const runner = { labels: [], runner_id: null, runner_name: null, runner_group_id: null, runner_group_name: null };
  return {
    id,
    node_id: 'J',
    name,
    conclusion,
    status: 'completed',
    run_id: run.id,
    head_sha: run.sha,
    head_branch: 'main',
    workflow_name: 'CI',
    steps,
    ...times,
    ...runner,
    ...urls('', 'run', 'html', 'check_run'),
  };
}

/** The emulator leaves a pull request at the head that it was opened with, so this goes by its branch. */
export async function changesOf(api: Api, repo: string | undefined, { base, head }: Json): Promise<Json> {
  const { sha } = (await api('GET', `/repos/${repo}/git/ref/heads/${head.ref}`)).object;
  return { ...(await api('GET', `/repos/${repo}/compare/${base.sha}...${sha}`)), sha };
}

export function gapHandlers(api: Api, extras: Extras, logsUrl: string): [string, Handler][] {
  const repository = async (name: string): Promise<Json> => {
    const { id, node_id, owner, private: isPrivate, ...rest } = await api('GET', `/repos/${name}`);
    const links = Object.entries(rest).filter(([key]) => key.endsWith('url') && key !== 'mirror_url');
    const user = await api('GET', '/users/mina');
    return {
      id,
      node_id,
      owner: { ...user, login: owner.login },
      private: isPrivate,
      name: rest.name,
      full_name: name,
      description: null,
      fork: false,
      ...Object.fromEntries(links),
    };
  };
  const runJson = async ({ id, repo, sha, conclusion, workflow = 1 }: FakeRun): Promise<Json> => ({
    id,
    node_id: 'R',
    name: 'CI',
    display_title: 'CI',
    path: '.github/workflows/ci.yml',
    run_number: id,
    run_attempt: 1,
    event: 'push',
    workflow_id: workflow,
    status: conclusion ? 'completed' : 'queued',
    conclusion,
    head_sha: sha,
    head_branch: 'main',
    head_commit: null,
    pull_requests: [],
    created_at: TIME,
    updated_at: TIME,
    repository: await repository(repo),
    head_repository: await repository(repo),
    ...urls('', 'html', 'jobs', 'logs', 'check_suite', 'artifacts', 'cancel', 'rerun', 'workflow'),
  });
  const withRun = (
    id: string | undefined,
    answer: (run: FakeRun) => Reply | Promise<Reply>,
  ): Reply | Promise<Reply> => {
    const run = extras.runs.find((one) => one.id === Number(id) || one.jobs.some((job) => job.id === Number(id)));
    return run ? answer(run) : { status: 404, json: { message: 'Not Found' } };
  };
  const jobIn = (run: FakeRun, id: string | undefined): FakeJob =>
    run.jobs.find((job) => job.id === Number(id)) as FakeJob;

  return [
    [
      `GET ${REPO}/pulls/(\\d+)/files`,
      async (seen, _, [repo, number]) =>
        pageOf(seen, (await changesOf(api, repo, await api('GET', `/repos/${repo}/pulls/${number}`))).files),
    ],
    [
      `GET ${REPO}/commits/([^/]+)/status`,
      async (seen, _, [repo = '', sha]) => {
        const statuses = extras.statuses
          .filter((one) => one.sha === sha)
          .map((one, id) => ({
            ...one,
            id,
            node_id: 'S',
            created_at: TIME,
            updated_at: TIME,
            ...urls('', 'target', 'avatar'),
          }));
        const whole = {
          state: 'pending',
          sha,
          total_count: statuses.length,
          repository: await repository(repo),
          ...urls('', 'commit'),
        };
        return pageOf(seen, statuses, (page) => ({ ...whole, statuses: page }));
      },
    ],
    [
      `GET ${REPO}/actions/runs`,
      async (seen, _, [repo]) => {
        const wanted = extras.runs.filter(
          (run) =>
            run.repo === repo &&
            run.sha === (seen.query.get('head_sha') ?? run.sha) &&
            run.conclusion === (seen.query.get('status') ?? run.conclusion),
        );
        return pageOf(seen, await Promise.all(wanted.toReversed().map(runJson)), (page) => ({
          total_count: wanted.length,
          workflow_runs: page,
        }));
      },
    ],
    [`GET ${REPO}/actions/runs/(\\d+)`, (_, __, [, id]) => withRun(id, async (run) => ({ json: await runJson(run) }))],
    [
      `GET ${REPO}/actions/runs/(\\d+)/jobs`,
      (seen, _, [, id]) =>
        withRun(id, (run) =>
          pageOf(
            seen,
            run.jobs.map((job) => jobJson(run, job)),
            (jobs) => ({ total_count: run.jobs.length, jobs }),
          ),
        ),
    ],
    [
      `GET ${REPO}/actions/jobs/(\\d+)`,
      (_, __, [, id]) => withRun(id, (run) => ({ json: jobJson(run, jobIn(run, id)) })),
    ],
    [
      `GET ${REPO}/actions/jobs/(\\d+)/logs`,
      (_, __, [, id]) => withRun(id, () => ({ status: 302, headers: { location: `${logsUrl}/${id}?signature=abc` } })),
    ],
    [
      `GET ${REPO}/check-runs/(\\d{4,})/annotations`,
      (seen, _, [, id]) =>
        withRun(id, (run) => {
          const rest = {
            annotation_level: 'failure',
            start_column: null,
            end_column: null,
            title: null,
            raw_details: null,
            blob_href: '',
          };
          return pageOf(
            seen,
            (jobIn(run, id).annotations ?? []).map(({ path, line, message }) => ({
              path,
              message,
              start_line: line,
              end_line: line,
              ...rest,
            })),
          );
        }),
    ],
    [
      `POST ${REPO}/actions/runs/(\\d+)/rerun-failed-jobs`,
      (_, __, [, id]) =>
        withRun(id, (run) => {
          run.conclusion = null;
          return { status: 201, json: {} };
        }),
    ],
    [
      'GET /notifications',
      async (seen) =>
        pageOf(
          seen,
          await Promise.all(
            extras.notifications.map(async ({ repo, number, title }, id) => ({
              id: String(id),
              unread: true,
              reason: 'mention',
              updated_at: TIME,
              last_read_at: null,
              repository: await repository(repo),
              ...urls('', 'subscription'),
              subject: {
                title,
                type: 'Issue',
                url: `http://127.0.0.1/repos/${repo}/issues/${number}`,
                ...urls('latest_comment'),
              },
            })),
          ),
        ),
    ],
  ];
}
