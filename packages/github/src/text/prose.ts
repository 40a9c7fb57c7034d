import { shorten } from '@plugboard/core';

const MAY_HIDE = /<[!?]|\]:/;
const INVISIBLE = /(?:[\u200B-\u200F\u2060-\u2064\uFEFF]|\p{Variation_Selector}){3,}/gu;

/** Opens each comment of a thread. */
export const COMMENT_MARK = '--- @';

/** Markdown as it was written, with a flag on what GitHub's page would not show to a person. */
export async function prose(markdown: string | null | undefined): Promise<string> {
  const text = (markdown ?? '').replace(/\r\n?/g, '\n');
  return (MAY_HIDE.test(text) ? (await import('./hidden.ts')).flagHidden(text) : text)
    .replace(INVISIBLE, '[hidden characters removed]')
    .replace(/^(?=--- @(?!@))/gm, '\\')
    .trimEnd();
}

/** Text that must stay on its row. */
export function oneLine(text: string | null | undefined, length = 256): string {
  return shorten((text ?? '').replace(/\s+/g, ' ').trim(), length);
}

/** A path, quoted only if it could pass for more than one row. */
export function pathText(path: string): string {
  return /[\p{Cc}\u2028\u2029]/u.test(path) ? JSON.stringify(path) : path;
}

export const day = (time: string | null | undefined): string => time?.slice(0, 10) ?? '';
export const login = (user: { login?: string } | null | undefined): string => user?.login ?? 'ghost';
export const shortSha = (sha: string): string => sha.slice(0, 10);

type Piece = string | false | 0 | null | undefined;

/** Joins the pieces that are there. */
export const joined = (separator: string, ...pieces: Piece[]): string => pieces.filter(Boolean).join(separator);

export const listed = (label: string, names: string[] | undefined): Piece =>
  names?.length && `${label}: ${names.join(', ')}`;

interface Comment {
  user?: { login: string } | null;
  author_association?: string;
  body?: string | null;
}

export async function commentText(
  { user, author_association: role, body }: Comment,
  ...facts: Piece[]
): Promise<string> {
  const standing = /^(?:OWNER|MEMBER|COLLABORATOR)$/.test(role ?? '') && role?.toLowerCase();
  return joined('\n', joined(' ', `${COMMENT_MARK}${login(user)}`, standing, ...facts), await prose(body));
}
