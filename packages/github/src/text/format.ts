import { oneLine } from '@plugboard/core';

/** A stretch of a reply: our own heading, then other people's text. */
export interface Section {
  heading: string;
  /** Rows, comments or files. */
  items?: string[];
  /** Code and logs, which are sent unchanged. */
  isExact?: boolean;
}

/** Of a file or a log. */
export interface Line {
  number: number;
  text: string;
}

type OptionalText = string | false | 0 | null | undefined;

export const joinPresent = (separator: string, ...pieces: OptionalText[]): string =>
  pieces.filter(Boolean).join(separator);

export const formatList = (label: string, names: string[] | undefined): OptionalText =>
  names?.length && `${label}: ${names.join(', ')}`;

/** A title as a summary quotes it. */
export const quoteTitle = (title: string): string => `"${oneLine(title, 60)}"`;

export const formatDay = (time: string | null | undefined): string => time?.split('T')[0] ?? '';

/** GitHub shows a deleted account as "ghost". */
export const getLogin = (user: { login?: string } | null | undefined): string => user?.login ?? 'ghost';

export const shortenSha = (sha: string): string => sha.slice(0, 10);
