import { byteLength, defineResource, InvalidInput, type Resource } from '@plugboard/core';
import { findImageType } from './code/bytes.ts';
import { findContents } from './code/contents.ts';
import { describeRepository } from './code/overview.ts';
import { tidyPath } from './code/trees.ts';
import {
  completeIssue,
  completeName,
  completeOwner,
  completePath,
  completePull,
  completeRef,
} from './completion/completers.ts';
import { type GitHubCall, openRepo } from './context.ts';
import { loadThread } from './issues/thread.ts';
import { loadPull } from './pulls/pull-request.ts';
import { pageFile } from './replies/file.ts';
import { pageSections } from './replies/sections.ts';

const repoCompleters = { owner: completeOwner, name: completeName };

const repository = defineResource({
  name: 'repository',
  description: "A repository's overview.",
  uri: 'repo://{owner}/{name}',
  needs: ['get_repository'],
  list: ({ scope }: GitHubCall) => scope.repositories.map((name) => ({ uri: `repo://${name}`, name })),
  async read({ owner, name }, call: GitHubCall) {
    const repo = await openRepo(call, `${owner}/${name}`);
    const continuesWith = { tool: 'get_repository', arguments: { repo: repo.name } };
    return pageSections(await describeRepository(repo), undefined, continuesWith);
  },
  complete: repoCompleters,
});

const contents = defineResource({
  name: 'contents',
  description: 'A file or folder. HEAD is the default branch; write a slash in a ref as %2F.',
  uri: 'repo://{owner}/{name}/tree/{ref}/{+path}',
  needs: ['get_contents'],
  async read({ owner, name, ref, path }, call: GitHubCall) {
    const repo = await openRepo(call, `${owner}/${name}`);
    const location = { path: tidyPath(path), ref: ref === 'HEAD' ? undefined : ref };
    const continuesWith = { tool: 'get_contents', arguments: { repo: repo.name, ...location } };
    const found = await findContents(repo, location);
    if ('heading' in found) return pageSections([found], undefined, continuesWith);

    await call.reserve(found.size);
    const [bytes, { decodeFile }] = await Promise.all([found.load(), import('./code/decode.ts')]);
    const file = decodeFile(bytes, repo.github.encoding);
    if (!file?.isValid) return { blob: bytes.toString('base64'), mimeType: findImageType(path) };
    // A host attaches the file itself, so it gets no heading unless it has to be cut.
    return byteLength(file.text) <= call.budget ? file.text : pageFile(file, { sha: found.sha, continuesWith });
  },
  complete: { ...repoCompleters, ref: completeRef, path: completePath },
});

const THREADS = [
  {
    name: 'issue',
    description: 'An issue with its thread.',
    uri: 'repo://{owner}/{name}/issues/{number}',
    tool: 'get_issue',
    load: loadThread,
    completeNumber: completeIssue,
  },
  {
    name: 'pull_request',
    description: 'A pull request with its checks, reviews and diff.',
    uri: 'repo://{owner}/{name}/pulls/{number}',
    tool: 'get_pull_request',
    load: loadPull,
    completeNumber: completePull,
  },
] as const;

const threads = THREADS.map(({ tool, load, completeNumber, ...described }) =>
  defineResource({
    ...described,
    needs: [tool],
    async read({ owner, name, number }, call: GitHubCall) {
      if (!/^[1-9]\d{0,14}$/.test(number)) throw new InvalidInput('That address must end in a number, such as 12.');
      const repo = await openRepo(call, `${owner}/${name}`);
      const continuesWith = { tool, arguments: { repo: `${repo.name}#${number}` } };
      return pageSections((position) => load(repo, Number(number), position), undefined, continuesWith);
    },
    complete: { ...repoCompleters, number: completeNumber },
  }),
);

export const resources: Resource<GitHubCall>[] = [repository, contents, ...threads];
