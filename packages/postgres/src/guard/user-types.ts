// The PL/pgSQL parser has no catalog, so it guesses which variables are rows, and rejects sound code where it guesses wrong.
import { tokenize } from '../sql/parse.ts';

const NAME = /^["\p{L}_$]/u;
const STATEMENT_FOLLOWS = /^(;|begin|then|else|loop|>>)$/;

/** The same code, without the places where a variable's kind matters. Only names and punctuation are dropped. */
export function removeUserTypes(source: string): string {
  const bytes = Buffer.from(source);
  const tokens = tokenize(source);
  const word = (at: number): string => tokens[at]?.text.toLowerCase() ?? '';
  const replace = (first: number, last: number, text = ''): void => {
    bytes.fill(' ', tokens[first]?.start, tokens[last]?.end).write(text, tokens[first]?.start ?? 0);
  };
  for (let index = 0; index < tokens.length; index++) {
    if (word(index) === 'into' && word(index - 1) !== '.' && word(index - 1) !== 'as') {
      // INTO a, b → INTO a
      let at = index + (word(index + 1) === 'strict' ? 3 : 2);
      while (word(at) === '.') at += 2;
      const rest = at;
      while (/^[,.]$/.test(word(at)) && NAME.test(word(at + 1))) at += 2;
      if (at > rest) replace(rest, at - 1);
    } else if (/^for(each)?$/.test(word(index)) && STATEMENT_FOLLOWS.test(word(index - 1))) {
      // FOR a, b IN → FOR a IN
      let at = index + 2;
      while (word(at) === ',' && NAME.test(word(at + 1))) at += 2;
      if (at > index + 2 && word(at) === 'in') replace(index + 2, at - 1);
    } else if (word(index) === 'collate' && word(index + 1).startsWith('"') && !/^(\.|as)$/.test(word(index - 1))) {
      // a citext COLLATE "C" → a citext
      replace(index, index + 1);
    } else if (word(index) === '%' && word(index + 1) === 'rowtype' && NAME.test(word(index - 1))) {
      // t%ROWTYPE → record
      let first = index - 1;
      while (word(first - 1) === '.' && NAME.test(word(first - 2))) first -= 2;
      replace(first, index + 1, 'record');
    } else if (word(index) === 'get' && [word(index + 1), word(index + 2)].includes('diagnostics')) {
      // GET DIAGNOSTICS a = b → NULL
      let at = index + 1;
      while (NAME.test(word(at)) || /^(:?=|,)$/.test(word(at))) at += 1;
      if (word(at) === ';' && STATEMENT_FOLLOWS.test(word(index - 1))) replace(index, at - 1, 'null');
    }
  }
  return bytes.toString();
}
