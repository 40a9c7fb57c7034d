import { changesOf, pageOf, REPO } from './gaps.ts';
import type { Api, Handler, Json } from './types.ts';

/** These pass on the emulator's own objects, mended where it differs from GitHub. */
export function mendingHandlers(api: Api): [string, Handler][] {
  return [
    [
      `GET ${REPO}/issues/(\\d+)`,
      async (_, forward, [repo, number]) => {
        const reply = await forward();
        const pull =
          reply.status === 404 && (await api('GET', `/repos/${repo}/pulls/${number}`).catch(() => undefined));
        return pull ? { json: { ...pull, pull_request: { merged_at: pull.merged_at } } } : reply;
      },
    ],
    [
      `GET ${REPO}/issues`,
      async ({ query }, forward) => {
        const reply = await forward();
        // Two issues made in one millisecond would otherwise be listed in another order than two that were not.
        const time = query.get('sort') === 'updated' ? 'updated_at' : 'created_at';
        if (query.get('direction') !== 'asc' && Array.isArray(reply.json))
          reply.json.sort((a: Json, b: Json) => b[time].localeCompare(a[time]) || b.number - a.number);
        return reply;
      },
    ],
    [`GET ${REPO}/check-runs/\\d+/annotations`, async (_, forward) => ({ json: (await forward()).json.annotations })],
    [
      `GET ${REPO}/contents/.+`,
      async (_, forward) => {
        const reply = await forward();
        if (Array.isArray(reply.json)) return { ...reply, json: reply.json.slice(0, 1000) };
        return reply.json?.size > 1024 * 1024
          ? { ...reply, json: { ...reply.json, content: '', encoding: 'none' } }
          : reply;
      },
    ],
    [
      `GET ${REPO}/pulls/\\d+`,
      async (_, forward, [repo]) => {
        const reply = await forward();
        if (!reply.json?.head) return reply;
        const { files, total_commits: commits, sha } = await changesOf(api, repo, reply.json);
        const sum = (key: string): number => files.reduce((total: number, file: Json) => total + file[key], 0);
        return {
          ...reply,
          json: {
            ...reply.json,
            head: { ...reply.json.head, sha },
            commits,
            changed_files: files.length,
            additions: sum('additions'),
            deletions: sum('deletions'),
          },
        };
      },
    ],
    [
      `POST ${REPO}/pulls/(\\d+)/reviews`,
      async ({ body: { comments = [], ...review }, path }, _, [repo, number]) => {
        for (const comment of comments) await api('POST', `/repos/${repo}/pulls/${number}/comments`, comment);
        return { json: await api('POST', path, review) };
      },
    ],
    [
      `POST ${REPO}/pulls/(\\d+)/comments/(\\d+)/replies`,
      async ({ body }, _, [repo, number, id]) => ({
        status: 201,
        json: await api('POST', `/repos/${repo}/pulls/${number}/comments`, { ...body, in_reply_to_id: Number(id) }),
      }),
    ],
    [
      'GET /issues',
      async (seen) => {
        const { login } = await api('GET', '/user');
        const lists = await Promise.all(
          (await api('GET', '/search/repositories?q=org:acme')).items.map(async (repository: Json) =>
            (await api('GET', `/repos/${repository.full_name}/issues?assignee=${login}`)).map((issue: Json) => ({
              ...issue,
              repository,
            })),
          ),
        );
        return pageOf(seen, lists.flat());
      },
    ],
  ];
}
