import { clip, Conflict, exactName, Failure, oneLine } from '@plugboard/core';
import { ignoreNotFound, keepFailure } from '../api/failures.ts';
import type { GitHub, RepoInfo } from '../api/github.ts';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { listLabels } from '../issues/labels.ts';
import { formatDay, formatList, joinPresent, type Section } from '../text/format.ts';
import { revealHidden } from '../text/markdown.ts';
import { formatCommit, getCommit } from './history.ts';

const README_START = 2000;

async function describeReadme({ content }: Schema<'content-file'>, { encoding }: GitHub): Promise<Section> {
  const { decodeFile } = await import('./decode.ts');
  const { text = '', warning } = decodeFile(Buffer.from(content, 'base64'), encoding) ?? {};
  // The JSON of a file over 1 MB has no content.
  const isWhole = content !== '' && text.length <= README_START;
  const heading = joinPresent('. ', isWhole ? 'README' : 'Start of the README; get_contents has the rest', warning);
  return { heading, items: [await revealHidden(clip(text, README_START))] };
}

async function describeCode(repo: Repo): Promise<Section[]> {
  const [head, root, readme, release] = await Promise.all([
    getCommit(repo, undefined),
    repo.get('GET /contents/{path}', { path: '' }).catch(ignoreNotFound),
    repo.get('GET /readme', {}).catch(ignoreNotFound),
    repo.get('GET /releases/latest', {}).catch(ignoreNotFound),
  ]);
  const names = Array.isArray(root) ? root.map(({ name, type }) => exactName(name) + (type === 'dir' ? '/' : '')) : [];
  const facts = joinPresent(
    '\n',
    `head: ${formatCommit(head)}`,
    release && `latest release: ${release.tag_name} ${formatDay(release.published_at)}`,
    formatList('files', names),
  );
  const code = { heading: 'Code', items: [facts] };
  return readme ? [code, await describeReadme(readme, repo.github)] : [code];
}

function describeSettings(info: RepoInfo, labels: string[] | Failure): Section {
  const heading = joinPresent(
    ', ',
    `${info.full_name}: ${info.private ? 'private' : 'public'}`,
    info.archived && 'archived',
    info.fork && 'a fork',
    info.stargazers_count !== undefined && `${info.stargazers_count} stars`,
    info.open_issues_count !== undefined && `${info.open_issues_count} open issues and pull requests`,
    info.permissions && (info.permissions.push ? 'you can push' : 'you cannot push'),
  );
  const topics = formatList('topics', info.topics);
  const facts = joinPresent(
    '; ',
    `default branch: ${info.default_branch}`,
    info.language,
    info.license?.spdx_id,
    topics,
  );
  const labelLine = labels instanceof Failure ? `No labels: ${labels.message}` : formatList('labels', labels);
  return { heading, items: [joinPresent('\n', oneLine(info.description, 400), facts, labelLine)] };
}

export async function describeRepository(repo: Repo): Promise<Section[]> {
  const [info, labels, code] = await Promise.all([
    repo.getInfo(),
    listLabels(repo).catch(keepFailure),
    describeCode(repo).catch(keepFailure),
  ]);
  const settings = describeSettings(info, labels);
  if (code instanceof Conflict) return [settings, { heading: 'It has no commits yet.' }];
  if (code instanceof Failure) return [settings, { heading: `No code: ${code.message}` }];
  return [settings, ...code];
}
