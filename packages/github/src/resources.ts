import { defineResource, InvalidInput, type Resource } from '@plugboard/core';
import { type GitHubCall, open } from './call.ts';
import { imageTypeOf, isText } from './code/bytes.ts';
import { contentsAt, filePart } from './code/contents.ts';
import { overview } from './code/overview.ts';
import { tidyPath } from './code/trees.ts';
import { completeIssue, completeName, completeOwner, completePath, completePull, completeRef } from './completions.ts';
import { issueThread } from './issues/thread.ts';
import { pullDocument } from './pulls/document.ts';
import { paged } from './text/pager.ts';

const naming = { owner: completeOwner, name: completeName };

const repository = defineResource({
  name: 'repository',
  description: "A repository's overview.",
  uri: 'repo://{owner}/{name}',
  needs: ['get_repository'],
  list: ({ scope }: GitHubCall) => scope.repositories.map((name) => ({ uri: `repo://${name}`, name })),
  read: async ({ owner, name }, call: GitHubCall) =>
    paged(overview(await open(call, `${owner}/${name}`)), call.budget, undefined, 'get_repository'),
  complete: naming,
});

const contents = defineResource({
  name: 'contents',
  description: 'A file or folder. HEAD is the default branch; write a slash in a ref as %2F.',
  uri: 'repo://{owner}/{name}/tree/{ref}/{+path}',
  needs: ['get_contents'],
  async read({ owner, name, ref, path }, call: GitHubCall) {
    const found = await contentsAt(await open(call, `${owner}/${name}`), {
      path: tidyPath(path),
      ref: ref === 'HEAD' ? undefined : ref,
    });
    if (Buffer.isBuffer(found)) {
      if (!isText(found)) return { blob: found.toString('base64'), mimeType: imageTypeOf(path) };
      if (found.length <= call.budget) return found.toString();
    }
    return paged(
      async () => ({ parts: [Buffer.isBuffer(found) ? filePart(found) : found] }),
      call.budget,
      undefined,
      'get_contents',
    );
  },
  complete: { ...naming, ref: completeRef, path: completePath },
});

const THREADS = [
  {
    name: 'issue',
    section: 'issues',
    tool: 'get_issue',
    document: issueThread,
    numbers: completeIssue,
    description: 'An issue with its thread.',
  },
  {
    name: 'pull_request',
    section: 'pulls',
    tool: 'get_pull_request',
    document: pullDocument,
    numbers: completePull,
    description: 'A pull request with its checks, reviews and diff.',
  },
] as const;

const threads = THREADS.map(({ name, description, section, tool, document, numbers }) =>
  defineResource({
    name,
    description,
    uri: `repo://{owner}/{name}/${section}/{number}`,
    needs: [tool],
    async read({ owner, name, number }, call: GitHubCall) {
      if (!/^[1-9]\d{0,14}$/.test(number)) throw new InvalidInput('That address must end in a number, such as 12.');
      return paged(document(await open(call, `${owner}/${name}`), Number(number)), call.budget, undefined, tool);
    },
    complete: { ...naming, number: numbers },
  }),
);

export const resources: Resource<GitHubCall>[] = [repository, contents, ...threads];
