import { Conflict, Refused } from '@plugboard/core';
import type { References } from '../sql/references.ts';
import type { Statement } from '../sql/statement.ts';
import { type Step, USUAL_PLANNING } from '../wire/batch.ts';
import { allResults, type Database, PostgresError } from '../wire/database.ts';
import type { Result } from '../wire/reader.ts';
import type { Entry, Key } from './facts.ts';
import { Judgement, type Objection } from './judgement.ts';
import { checkStep, loadFacts, STALE } from './lookup.ts';
import { HOLDS_SECRET, secretStep } from './rules.ts';

const MOST_CACHED_KEYS = 50_000;
const MOST_ATTEMPTS = 4;

// PostgreSQL sends the tree as a log message. A superuser can keep it out of the server's log.
const PRINT_TREE = `select pg_catalog.set_config('client_min_messages', 'log', true),
  pg_catalog.set_config('debug_pretty_print', 'off', true), pg_catalog.set_config('debug_print_parse', 'on', true),
  case when pg_catalog.current_setting('is_superuser')::boolean then pg_catalog.set_config('log_min_messages', 'panic', true) end`;

/** A statement, and the steps that carry it out. */
export interface Request {
  statement: Statement;
  /** What the steps refer to beyond the statement. */
  alsoRefers?: References;
  /** The first is the statement, in whatever wrapping. */
  steps: [Step, ...Step[]];
  cleanup?: string;
}

function refusal({ route, harm, name }: Objection): Refused {
  const shown = route.length > 6 ? [...route.slice(0, 2), '…', ...route.slice(-3)] : route;
  const through = shown.length > 1 ? ` It is reached through ${shown.slice(0, -1).join(' → ')}.` : '';
  return new Refused(`Refused: ${route.at(-1)} ${harm}.${through} The operator can permit it with --allow ${name}.`);
}

/** Runs users' statements, and only those that can be shown to have no effect and to reveal no secret. */
export class Guard {
  readonly #database: Database;
  readonly #allowed: Set<string>;
  readonly #cache = new Map<Key, Entry>();

  constructor(database: Database, allowed: string[]) {
    this.#database = database;
    this.#allowed = new Set(allowed);
  }

  /** The results of the request's steps. */
  async run(request: Request, signal: AbortSignal): Promise<Result[]> {
    const cached = this.#byName(request, this.#cache);
    const isWorthTrying = !cached.objection && !cached.lacksFunctions;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      try {
        const judgement = attempt === 0 && isWorthTrying ? cached : await this.#judgeAfresh(request, signal);
        return await this.#execute(request, judgement, signal);
      } catch (error) {
        if (!(error instanceof PostgresError)) throw error;
        const secret = HOLDS_SECRET.exec(error.message)?.[1];
        if (secret)
          throw refusal({ route: [secret], harm: 'holds a password or its hash on this server', name: secret });
        if (!error.message.includes(STALE)) throw error;
      }
    }
    throw new Conflict('The definitions that this statement uses keep changing. Retry when the migration has ended.');
  }

  async #execute({ statement, steps, cleanup }: Request, judgement: Judgement, signal: AbortSignal): Promise<Result[]> {
    const [first, ...rest] = steps;
    const check = checkStep(judgement.used);
    const secrets = [...judgement.seldomSecret].map(secretStep);
    // Parsing can wait for a migration's lock and then see the new view, so the check comes after it. Where parsing
    // could itself run a domain's code, another comes before.
    const early = statement.references.hasContainerLiteral ? [check] : [];
    const guarded: Step[] = [
      ...early,
      { ...first, only: 'parse' },
      check,
      ...secrets,
      USUAL_PLANNING,
      { ...first, only: 'execute' },
    ];
    const results = await allResults(this.#database, { steps: [...guarded, ...rest], cleanup }, signal);
    return results.slice(-steps.length);
  }

  #byName({ statement, alsoRefers }: Request, entries: Map<Key, Entry>): Judgement {
    const judgement = new Judgement(entries, this.#allowed).names(statement.references);
    if (statement.kind === 'show') return judgement;
    return (alsoRefers ? judgement.names(alsoRefers) : judgement).finish();
  }

  /** Judges from the catalog as it is now, so that no refusal rests on the cache. */
  async #judgeAfresh(request: Request, signal: AbortSignal): Promise<Judgement> {
    const { statement, alsoRefers } = request;
    const entries = new Map<Key, Entry>();
    const likely = [...this.#byName(request, this.#cache).used.keys()];
    await this.#load(likely, entries, signal);
    const byName = await this.#settle(() => this.#byName(request, entries), entries, signal);
    if (!byName.objection) return byName;

    // The harmful object may only share a name with what is meant. PostgreSQL can say which it would use.
    const tree = this.#canParseSafely(statement, byName, entries) && (await this.#resolve(request, byName, signal));
    if (!tree) throw refusal(byName.objection);
    const judgeTree = (): Judgement => {
      const judgement = new Judgement(entries, this.#allowed).tree(tree);
      return (alsoRefers ? judgement.names(alsoRefers) : judgement).finish();
    };
    const exact = await this.#settle(judgeTree, entries, signal);
    if (exact.objection) throw refusal(exact.objection);
    for (const [key, entry] of byName.used) exact.used.set(key, entry);
    return exact;
  }

  async #settle(judge: () => Judgement, entries: Map<Key, Entry>, signal: AbortSignal): Promise<Judgement> {
    for (;;) {
      const judgement = judge();
      const missing = [...judgement.used.keys()].filter((key) => !entries.has(key));
      if (missing.length === 0) return judgement;
      await this.#load(missing, entries, signal);
    }
  }

  async #load(keys: Key[], entries: Map<Key, Entry>, signal: AbortSignal): Promise<void> {
    if (this.#cache.size > MOST_CACHED_KEYS) this.#cache.clear();
    for (const [key, entry] of await loadFacts(this.#database, keys, signal)) {
      entries.set(key, entry);
      this.#cache.set(key, entry);
    }
  }

  /** Parsing runs nothing of a user's, except the checks of domains inside an array, row or range literal. */
  #canParseSafely({ references }: Statement, { domainChecks }: Judgement, entries: Map<Key, Entry>): boolean {
    if (!references.hasContainerLiteral || domainChecks.length === 0) return true;
    return !new Judgement(entries, this.#allowed).tree(domainChecks.join(' ')).finish().objection;
  }

  async #resolve(
    { statement, steps: [first] }: Request,
    { used }: Judgement,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const { query = '' } = statement;
    const steps: Step[] = [checkStep(used), { sql: PRINT_TREE }, { sql: query, only: 'parse' }];
    const { error, parseTree } = await this.#database.send({ steps }, signal);
    if (!error) return parseTree?.startsWith('{QUERY :commandType 1 ') ? parseTree : undefined;
    // The same error that running it would have given.
    const wrapping = Array.from(first.sql.slice(0, first.sql.indexOf(query))).length;
    throw new PostgresError({ ...error, position: error.position && error.position + wrapping });
  }
}
