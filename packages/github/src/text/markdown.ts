import { formatDay, getLogin, joinPresent } from './format.ts';

const MAY_HIDE = /<[!?]|\]:/;
const INVISIBLE = /(?:[\u200B-\u200F\u2060-\u2064\uFEFF]|\p{Variation_Selector}){3,}/gu;
/** A line that could pass for the start of another comment. */
const FALSE_BYLINE = /^(?=--- @(?!@))/gm;

/** Markdown as it was written, with a flag on what GitHub's page would not show to a person. */
export async function revealHidden(markdown: string | null | undefined): Promise<string> {
  let text = (markdown ?? '').replace(/\r\n?/g, '\n');
  if (MAY_HIDE.test(text)) text = (await import('./hidden.ts')).flagHidden(text);
  return text.replace(INVISIBLE, '[hidden characters removed]').replace(FALSE_BYLINE, '\\').trimEnd();
}

interface Comment {
  user?: { login: string } | null;
  author_association?: string;
  body?: string | null;
  created_at?: string;
  /** A review has this instead. */
  submitted_at?: string;
}

/** A byline, then the text. */
export async function formatComment(comment: Comment, remark?: string): Promise<string> {
  const { user, author_association: role = '', body } = comment;
  const standing = /^(?:OWNER|MEMBER|COLLABORATOR)$/.test(role) && role.toLowerCase();
  const day = formatDay(comment.submitted_at ?? comment.created_at);
  return joinPresent('\n', joinPresent(' ', `--- @${getLogin(user)}`, standing, day, remark), await revealHidden(body));
}
