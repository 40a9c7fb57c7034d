// The PL/pgSQL parser has no catalog, so it guesses which variables are rows, and rejects sound code where it guesses wrong.
import { tokensOf } from '../sql/parse.ts';

const NAME = /^["\p{L}_$]/u;

/** The same code, without the places where a variable's kind matters. Only names and punctuation are dropped. */
export function withoutUserTypes(source: string): string {
  const bytes = Buffer.from(source);
  const tokens = tokensOf(source);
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
    } else if (word(index) === '%' && word(index + 1) === 'rowtype' && NAME.test(word(index - 1))) {
      // t%ROWTYPE → record
      let first = index - 1;
      while (word(first - 1) === '.' && NAME.test(word(first - 2))) first -= 2;
      replace(first, index + 1, 'record');
    } else if (word(index) === 'get' && [word(index + 1), word(index + 2)].includes('diagnostics')) {
      // GET DIAGNOSTICS a = b → NULL
      let at = index + 1;
      while (NAME.test(word(at)) || /^(:?=|,)$/.test(word(at))) at += 1;
      if (word(at) === ';' && /^(;|begin|then|else|loop)$/.test(word(index - 1))) replace(index, at - 1, 'null');
    }
  }
  return bytes.toString();
}
