import type { Repo } from '../api/repo.ts';
import { joinPresent } from '../text/format.ts';

export interface NewPull {
  title: string;
  body?: string;
  draft?: boolean;
  head: string;
  base: string;
}

export function describeNewPull({ title, body, draft, head, base }: NewPull): string {
  return joinPresent(
    '\n',
    `${draft ? 'Draft pull' : 'Pull'} request from ${head} into ${base}`,
    `Title: ${title}`,
    body,
  );
}

export async function openPull(repo: Repo, pull: NewPull): Promise<string> {
  const { number, html_url: url } = await repo.write('POST /pulls', pull, 'look for it with list_pull_requests');
  return `Opened #${number}: ${url}`;
}
