// Splits a psql script as psql does: into statements, their COPY data, and backslash commands.
import { linesBefore } from '@plugboard/core';

export class ScriptError extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

export interface ScriptStatement {
  /** Where it starts, counting from 1. */
  line: number;
  sql: string;
  /** The rows that follow a COPY FROM stdin. They start on `dataLine`. */
  data?: string;
  dataLine?: number;
}

export interface ScriptCommand {
  line: number;
  command: string;
  argument: string;
}

type ScriptItem = ScriptStatement | ScriptCommand;

const TOKEN_FORMS = [
  /\s+|--[^\r\n]*/, // Space, or a line's comment
  /\/\*|[Ee]'|'|"/, // The opening of a comment, a string or a name
  /\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/, // A dollar quote
  /[\w\u0080-\uffff][\w$\u0080-\uffff]*/, // A word
  /::|:(?:\w+|'\w+'|"\w+")/, // A cast, or a variable
  /\\[^\r\n]*/, // A backslash command
  /[^]/,
];
const TOKEN = new RegExp(TOKEN_FORMS.map(({ source }) => source).join('|'), 'y');
/** Enough of a statement's first words to tell whether it makes a routine. */
const OPENING_LENGTH = 30;
const COPY_FROM_STDIN = /^copy\b[^]*?\bfrom\s+stdin\b/i;
const ROUTINE = /^create (or replace )?(function|procedure) /;
const END_OF_DATA = /^\\\.\r?$/gm;

export class Script {
  /** Set by `\set`. */
  readonly variables = new Map<string, string>();
  /** Whether a backslash escapes in every string, as it does with standard_conforming_strings off. */
  hasOldStrings = false;
  readonly #text: string;
  #offset = 0;
  #counted = { upTo: 0, line: 1 };

  constructor(text: string) {
    this.#text = text;
  }

  *readItems(): Generator<ScriptItem> {
    let [sql, opening, line, depth] = ['', '', 0, 0];
    while (this.#offset < this.#text.length) {
      const start = this.#offset;
      const token = this.#readToken();
      if (token.startsWith('\\')) {
        if (sql)
          throw new ScriptError(
            this.#findLine(start),
            `${token.split(/\s/)[0]} interrupts the statement that starts on line ${line}. End that with a semicolon.`,
          );
        yield this.#readCommand(token, this.#findLine(start));
      } else if (token === ';' && depth <= 0) {
        if (sql) yield this.#finishStatement(sql, line);
        [sql, opening, depth] = ['', '', 0];
      } else if (sql || !/^(\s|--|\/\*)/.test(token)) {
        if (!sql) line = this.#findLine(start);
        sql += token.startsWith(':') ? this.#interpolate(token) : token;
        if (opening.length < OPENING_LENGTH && /^\w/.test(token)) opening += `${token.toLowerCase()} `;
        depth += measureNesting(token, opening, depth);
      }
    }
    if (sql) yield this.#finishStatement(sql, line);
  }

  #readToken(): string {
    const start = (TOKEN.lastIndex = this.#offset);
    const head = TOKEN.exec(this.#text)?.[0] ?? '';
    this.#offset += head.length;
    if (head === '/*') this.#skipComment(start);
    else if (/^[Ee]'$/.test(head) || (head === "'" && this.hasOldStrings)) this.#skipEscaped(start);
    else if (head === "'" || head === '"' || (head.length > 1 && head.startsWith('$'))) this.#skipPast(head, start);
    else return head;
    return this.#text.slice(start, this.#offset);
  }

  #reportUnclosed(start: number): ScriptError {
    return new ScriptError(
      this.#findLine(start),
      'a quote or comment opens here and never closes. Is the file cut short?',
    );
  }

  #skipPast(closing: string, start: number): void {
    const end = this.#text.indexOf(closing, this.#offset);
    if (end === -1) throw this.#reportUnclosed(start);
    this.#offset = end + closing.length;
  }

  #findNext(pattern: RegExp, start: number): string {
    pattern.lastIndex = this.#offset;
    const found = pattern.exec(this.#text);
    if (!found) throw this.#reportUnclosed(start);
    this.#offset = pattern.lastIndex;
    return found[0];
  }

  #skipEscaped(start: number): void {
    while (this.#findNext(/\\[^]|''|'/g, start) !== "'");
  }

  #skipComment(start: number): void {
    for (let depth = 1; depth > 0;) depth += this.#findNext(/\/\*|\*\//g, start) === '/*' ? 1 : -1;
  }

  #interpolate(token: string): string {
    const [, quote = '', name = ''] = /^:(['"]?)(\w+)/.exec(token) ?? [];
    const value = this.variables.get(name);
    if (value === undefined) return token;
    return quote ? `${quote}${value.replaceAll(quote, quote + quote)}${quote}` : value;
  }

  #readCommand(token: string, line: number): ScriptItem {
    const [, command = '', argument = ''] = /^\\([a-zA-Z_]+|.?)\s*(.*?)[\s;]*$/.exec(token) ?? [];
    const asSql = `${command} ${argument}`;
    return COPY_FROM_STDIN.test(asSql) ? this.#finishStatement(asSql, line) : { line, command, argument };
  }

  #finishStatement(sql: string, line: number): ScriptItem {
    if (!COPY_FROM_STDIN.test(sql)) return { line, sql };
    const lineEnd = this.#text.indexOf('\n', this.#offset);
    const start = (END_OF_DATA.lastIndex = lineEnd + 1);
    let end = lineEnd === -1 ? null : END_OF_DATA.exec(this.#text);
    // For a regular expression, U+2028 also starts a line.
    while (end && this.#text[end.index - 1] !== '\n') end = END_OF_DATA.exec(this.#text);
    if (!end)
      throw new ScriptError(
        line,
        'the data of this COPY has no closing line of only \\. (no spaces). Is the file cut short?',
      );
    if (!/^\s*(--.*)?\s*$/.test(this.#text.slice(this.#offset, lineEnd))) {
      throw new ScriptError(line, 'more follows this COPY on its line. Move that below the data.');
    }
    this.#offset = END_OF_DATA.lastIndex;
    return { line, sql, data: this.#text.slice(start, end.index), dataLine: this.#findLine(start) };
  }

  #findLine(offset: number): number {
    const { upTo, line } = this.#counted;
    this.#counted = { upTo: offset, line: line + linesBefore(this.#text.slice(upTo, offset)) };
    return this.#counted.line;
  }
}

/** A semicolon ends nothing inside parentheses, or inside a routine's BEGIN ATOMIC … END. */
function measureNesting(token: string, opening: string, depth: number): number {
  if (token === '(') return 1;
  if (token === ')') return -1;
  if (token.length > 'begin'.length || !ROUTINE.test(opening)) return 0;
  const word = token.toLowerCase();
  if (word === 'end') return -1;
  return word === 'case' || (word === 'begin' && depth === 0) ? 1 : 0;
}
