import { clip, Conflict } from '@plugboard/core';
import { ifAbsent, reasonFor } from '../api/failures.ts';
import type { Repo } from '../api/repo.ts';
import type { Document, Part } from '../text/pager.ts';
import { day, joined, listed, oneLine, pathText, prose } from '../text/prose.ts';
import { commitAt, commitRow } from './history.ts';

const README_START = 2000;

async function codeParts(repo: Repo): Promise<Part[]> {
  const [head, root, readme, release] = await Promise.all([
    commitAt(repo, undefined),
    repo.get('GET /contents/{path}', { path: '' }).catch(ifAbsent),
    repo.get('GET /readme', {}).catch(ifAbsent),
    repo.get('GET /releases/latest', {}).catch(ifAbsent),
  ]);
  const names = Array.isArray(root) ? root.map(({ name, type }) => pathText(name) + (type === 'dir' ? '/' : '')) : [];
  const facts = joined(
    '\n',
    `head: ${commitRow(head)}`,
    release && `latest release: ${release.tag_name} ${day(release.published_at)}`,
    listed('files', names),
  );
  const parts = [{ title: 'Code', body: facts }];
  if (!readme) return parts;
  const text = Buffer.from(readme.content, 'base64').toString();
  const title = readme.size > README_START ? 'Start of the README; get_contents has the rest' : 'README';
  return [...parts, { title, body: await prose(clip(text, README_START)) }];
}

export function overview(repo: Repo): Document {
  return async () => {
    const [info, labels, code] = await Promise.all([
      repo.info(),
      repo.all('GET /labels', {}).then(
        (pages) =>
          listed(
            'labels',
            pages.flat().map(({ name }) => name),
          ),
        (error) => `No labels: ${reasonFor(error)}`,
      ),
      codeParts(repo).catch((error: unknown) => [
        { title: error instanceof Conflict ? 'It has no commits yet.' : `No code: ${reasonFor(error)}` },
      ]),
    ]);
    const title = joined(
      ', ',
      `${info.full_name}: ${info.private ? 'private' : 'public'}`,
      info.archived && 'archived',
      info.fork && 'a fork',
      info.stargazers_count !== undefined && `${info.stargazers_count} stars`,
      info.open_issues_count !== undefined && `${info.open_issues_count} open issues and pull requests`,
      info.permissions && (info.permissions.push ? 'you can push' : 'you cannot push'),
    );
    const facts = joined(
      '; ',
      `default branch: ${info.default_branch}`,
      info.language,
      info.license?.spdx_id,
      listed('topics', info.topics),
    );
    return { parts: [{ title, body: joined('\n', oneLine(info.description, 400), facts, labels) }, ...code] };
  };
}
