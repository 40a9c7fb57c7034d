import { InvalidInput } from '@plugboard/core';
import { LIMITS } from '../access/limits.ts';

export interface TextQuery {
  pattern: string;
  literal?: boolean;
  ignoreCase?: boolean;
  globs?: string[];
  context?: number;
  includeIgnored?: boolean;
  offset?: number;
}

/** The flags that say what a matching line is. */
export function patternFlags({ pattern, literal, ignoreCase }: TextQuery): string[] {
  // Outside a class, `\n` can match nothing, and PCRE2 would not say so.
  const spansLines = !literal && pattern.match(/\\.|\[(?:\\.|[^\]\\])*\]/g)?.includes('\\n');
  if (spansLines || pattern === '' || pattern.length > LIMITS.patternLength || /[\0\r\n]/.test(pattern)) {
    throw new InvalidInput(`Give a pattern of one line, with 1 to ${LIMITS.patternLength} characters.`);
  }
  // Accents match however they are composed. In a class, taking one apart would change the meaning.
  const forms = literal || !pattern.includes('[') ? [pattern.normalize('NFC'), pattern.normalize('NFD')] : [];
  return [
    '--crlf',
    literal ? '--fixed-strings' : '--engine=auto',
    ignoreCase ? '--ignore-case' : '--case-sensitive',
    ...[...new Set([pattern, ...forms])].flatMap((one) => ['--regexp', one]),
  ];
}

/** The flags that say which files are searched. Globs are applied afterwards, because ripgrep's override ignore rules. */
export function walkFlags({ includeIgnored, globs = [] }: TextQuery): string[] {
  const wanted = globs.filter((glob) => !glob.startsWith('!'));
  const extensions = wanted.flatMap((glob) => /(?:^|\/)(\*\.(?:\w+|\{[\w,]+\}))$/.exec(glob)?.[1] ?? []);
  const narrows = wanted.length > 0 && extensions.length === wanted.length;
  return [
    '--hidden',
    '--glob=!.git',
    ...(includeIgnored ? ['--no-ignore'] : ['--no-require-git', '--no-ignore-parent', '--no-ignore-global']),
    ...(narrows ? [...extensions.map((glob) => `--type-add=wanted:${glob}`), '--type=wanted'] : []),
  ];
}
