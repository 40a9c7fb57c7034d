import { linesBefore } from '@plugboard/core';
import { serialize } from 'pg-protocol';
import type { ErrorReport } from '../protocol/results.ts';
import { quoteName } from '../sql/text.ts';
import { Script, type ScriptCommand, ScriptError, type ScriptStatement } from './script.ts';

export interface StatementOutcome {
  error?: ErrorReport;
  /** Whether it ended outside a transaction. */
  isIdle?: boolean;
}

/** Sends messages to the embedded database and reads the replies. */
type Exchange = (messages: Uint8Array) => StatementOutcome;

/** psql commands that only affect what psql prints. */
const HARMLESS_COMMANDS = /^(restrict|unrestrict|q?echo|warn|timing|pset|encoding|conninfo|[atxHCfl]|d\w*)$/;
/** There is one database, with no tablespaces and no replication, and the text is UTF-8 by now, whatever the script says. */
const SKIPPED =
  /^((create|drop|alter|comment\s+on)\s+(database|tablespace|subscription)\b|(grant|revoke)\b[^;]*?\bon\s+(database|tablespace)\s|set\s+(default_tablespace|client_encoding)\b)/i;
const DATABASE_SETTING = /^alter\s+database\s+(?:"[^"]+"|\S+)\s+(set\s+(?!tablespace\b)[^]*)/i;
const MAY_BE_FORGIVEN =
  /^(drop|alter|grant|revoke|set|create\s+(policy|schema|role|user)|select pg_catalog\.lo_unlink)\b/i;
const ALREADY_THERE = /^(role "postgres"|schema "public") already exists$/;
const DROPS =
  /^(drop\s|select pg_catalog\.lo_unlink\('\d+'\)$|alter\s+table\s[^,]*\sdrop\s+(constraint|default|identity)\b[^,]*$)/i;
const NO_SUCH_OBJECT = new Set(['42P01', '42704', '42883', '3F000']);
const MISSING_ROLE = /^role "(.*)" does not exist$/;
const MAKES_OBJECTS = /^create\s+(?!role|user|group)/i;
const COPY_FILE = /^copy\b[^']*\b(from|to)\s+(program\b|e?'|\$)/i;
const LACKING = /^extension ".*" is not available$|^collation ".*" does not exist$/;
const COPY_CHUNK_BYTES = 1024 * 1024;
const STRING_SETTING = /^set\s+standard_conforming_strings\b\W*(?:to\W+)?(\w+)/i;

function encodeCopyData(data: string): Uint8Array[] {
  const bytes = Buffer.from(data);
  const messages: Uint8Array[] = [];
  for (let start = 0; start < bytes.length; start += COPY_CHUNK_BYTES) {
    messages.push(serialize.copyData(bytes.subarray(start, start + COPY_CHUNK_BYTES)));
  }
  return [...messages, serialize.copyDone()];
}

function toScriptError(
  { line, sql, dataLine }: ScriptStatement,
  { message, detail, hint, context, position }: ErrorReport,
): ScriptError {
  const row = Number(/^COPY .*?, line (\d+)/m.exec(context ?? '')?.[1]);
  const before = Array.from(sql).slice(0, (position ?? 1) - 1);
  const errorLine = dataLine && row ? dataLine + row - 1 : line + linesBefore(before.join(''));
  if (LACKING.test(message)) {
    const remedy =
      "Remove it from the dump if nothing needs it, or restore that into a PostgreSQL server and give the server's URL.";
    return new ScriptError(errorLine, `${message} in the embedded database. ${remedy}`);
  }
  const spaces =
    position &&
    sql.includes('\u00A0') &&
    'The statement holds a no-break space (U+00A0), which SQL takes for a letter.';
  return new ScriptError(errorLine, [`${message}.`, detail, hint, spaces].filter(Boolean).join(' '));
}

/** Runs psql scripts against the embedded database, and stops at the first thing that it cannot do. */
export class Loader {
  readonly #exchange: Exchange;
  readonly #databaseSettings: string[] = [];
  /** The line of the BEGIN, while a transaction is open. */
  #openedOn: number | undefined;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  load(text: string): void {
    const script = new Script(text);
    let connectedTo = '';
    let filledDatabase: string | undefined;
    for (const item of script.readItems()) {
      if ('sql' in item) {
        const makesObjects = MAKES_OBJECTS.test(item.sql) && !SKIPPED.test(item.sql);
        if (makesObjects) filledDatabase ??= connectedTo;
        if (makesObjects && filledDatabase !== connectedTo) {
          throw new ScriptError(item.line, 'the script fills a second database here. Give a dump of one database.');
        }
        this.#run(item);
        const strings = STRING_SETTING.exec(item.sql)?.[1];
        if (strings) script.hasOldStrings = /^(off|false)$/i.test(strings);
      } else if (item.command === 'c' || item.command === 'connect') {
        connectedTo = item.argument;
        this.#reconnect();
      } else if (item.command === 'q' || item.command === 'quit') {
        break;
      } else {
        runCommand(item, script);
      }
    }
    this.#reconnect();
  }

  /** Gathers the statistics that plans and row estimates need. */
  finish(): void {
    this.#send(`do $$ declare name regclass; begin
      for name in select oid from pg_class where oid >= 16384 and relkind in ('r', 'm', 'p') and not relispartition
      loop execute format('analyze %s', name); end loop; end $$`);
    this.#reconnect();
    // The one session stays busy, so it would never get round to reporting the load by itself.
    this.#send('select pg_stat_force_next_flush()');
  }

  #reconnect(): void {
    if (this.#openedOn)
      throw new ScriptError(this.#openedOn, 'this transaction is never committed. Is the file cut short?');
    const fresh = ['set session authorization postgres', 'discard all', 'set search_path = "$user", public'];
    for (const sql of [...fresh, ...this.#databaseSettings]) this.#send(sql);
  }

  #send(sql: string, data?: string): StatementOutcome {
    const messages = [serialize.query(sql), ...(data === undefined ? [] : encodeCopyData(data))];
    return this.#exchange(Buffer.concat(messages));
  }

  #run(item: ScriptStatement): void {
    const { line, sql, data } = item;
    const setting = DATABASE_SETTING.exec(sql)?.[1];
    if (setting) this.#databaseSettings.push(setting);
    if (SKIPPED.test(sql)) return;
    if (data === undefined && COPY_FILE.test(sql)) {
      throw new ScriptError(
        line,
        'a dump may not COPY with a file or a program. Put the rows in the script, after COPY … FROM stdin.',
      );
    }
    const error = MAY_BE_FORGIVEN.test(sql) ? this.#runForgiving(item) : this.#attempt(item);
    if (error) throw toScriptError(item, error);
  }

  #attempt({ line, sql, data }: ScriptStatement): ErrorReport | undefined {
    const { error, isIdle } = this.#send(sql, data);
    this.#openedOn = isIdle ? undefined : (this.#openedOn ?? line);
    return error;
  }

  /** pg_dump names owners and grantees without creating them, and with --clean drops what is not there yet. */
  #runForgiving(item: ScriptStatement): ErrorReport | undefined {
    const createdRoles = new Set<string>();
    for (;;) {
      if (this.#openedOn) this.#send('savepoint plugboard');
      const error = this.#attempt(item);
      if (this.#openedOn) this.#send(`${error ? 'rollback to plugboard; ' : ''}release plugboard`);
      if (!error || ALREADY_THERE.test(error.message)) return undefined;
      if (DROPS.test(item.sql) && NO_SUCH_OBJECT.has(error.code)) return undefined;
      const role = MISSING_ROLE.exec(error.message)?.[1];
      if (role === undefined || createdRoles.has(role)) return error;
      createdRoles.add(role);
      this.#send(`create role ${quoteName(role)}`);
    }
  }
}

function runCommand({ line, command, argument }: ScriptCommand, { variables }: Script): void {
  // A backquote runs a program, and a second backslash starts another command.
  const isPlain = !/[`\\]/.test(argument.replace(/'(?:[^'\\]|\\.)*'/g, ''));
  const [name = '', ...words] = argument.match(/'(?:[^']|'')*'|\S+/g) ?? [];
  if (isPlain && command === 'set') {
    variables.set(name, words.map((word) => word.replace(/^'(.*)'$/, '$1').replaceAll("''", "'")).join(''));
  } else if (isPlain && command === 'unset') {
    variables.delete(name);
  } else if (!isPlain || !HARMLESS_COMMANDS.test(command)) {
    const remedy = /^(ir?|include\w*)$/.test(command) ? 'Give that file as another argument.' : 'Remove it.';
    throw new ScriptError(
      line,
      `this \\${command} command is not run: a dump may hold only SQL and its own data. ${remedy}`,
    );
  }
}
