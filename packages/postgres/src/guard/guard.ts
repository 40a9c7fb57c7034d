import { Conflict, Refused } from '@plugboard/core';
import type { References } from '../sql/references.ts';
import type { Statement } from '../sql/statement.ts';
import { type Batch, type Step, USUAL_PLANNING } from '../protocol/batch.ts';
import { type Driver, PostgresError, runBatch } from '../protocol/driver.ts';
import type { Result } from '../protocol/results.ts';
import type { StampedFacts, FactKey } from './facts.ts';
import { Judgement, type Objection } from './judgement.ts';
import { buildFreshnessCheck, loadFacts, STALE } from './lookup.ts';
import { HOLDS_SECRET, buildSecretCheck } from './rules.ts';

const MOST_CACHED_KEYS = 50_000;
const MOST_ATTEMPTS = 4;
const LONGEST_ROUTE = 6;
const SELECT_TREE_START = '{QUERY :commandType 1 ';

// PostgreSQL sends the tree as a log message. A superuser can keep it out of the server's log.
const PRINT_TREE = `select pg_catalog.set_config('client_min_messages', 'log', true),
  pg_catalog.set_config('debug_pretty_print', 'off', true), pg_catalog.set_config('debug_print_parse', 'on', true),
  case when pg_catalog.current_setting('is_superuser')::boolean then pg_catalog.set_config('log_min_messages', 'panic', true) end`;

/** A statement, and the steps that carry it out. */
export interface GuardedBatch extends Batch {
  statement: Statement;
  /** What the steps refer to beyond the statement. */
  otherReferences?: References;
  /** The first is the statement, in whatever wrapping. */
  steps: [Step, ...Step[]];
}

function toRefusal({ route, harm, name }: Objection): Refused {
  const shown = route.length > LONGEST_ROUTE ? [...route.slice(0, 2), '…', ...route.slice(-3)] : route;
  const through = shown.length > 1 ? ` It is reached through ${shown.slice(0, -1).join(' → ')}.` : '';
  return new Refused(`Refused: ${route.at(-1)} ${harm}.${through} The operator can permit it with --allow ${name}.`);
}

/** Runs users' statements, and only those that can be shown to have no effect and to reveal no secret. */
export class Guard {
  readonly #driver: Driver;
  readonly #allowed: Set<string>;
  readonly #cache = new Map<FactKey, StampedFacts>();

  constructor(driver: Driver, allowed: string[]) {
    this.#driver = driver;
    this.#allowed = new Set(allowed);
  }

  /** The results of the batch's steps. */
  async run(batch: GuardedBatch, signal: AbortSignal): Promise<Result[]> {
    const cached = this.#judgeByName(batch, this.#cache);
    const isWorthTrying = !cached.objection && !cached.lacksFunctions;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      try {
        const judgement = attempt === 0 && isWorthTrying ? cached : await this.#judgeAfresh(batch, signal);
        return await this.#execute(batch, judgement, signal);
      } catch (error) {
        if (!(error instanceof PostgresError)) throw error;
        const secret = HOLDS_SECRET.exec(error.message)?.[1];
        if (secret)
          throw toRefusal({ route: [secret], harm: 'holds a password or its hash on this server', name: secret });
        if (!error.message.includes(STALE)) throw error;
      }
    }
    throw new Conflict('The definitions that this statement uses keep changing. Retry when the migration has ended.');
  }

  async #execute(
    { statement, steps, cleanup, maxBytes }: GuardedBatch,
    judgement: Judgement,
    signal: AbortSignal,
  ): Promise<Result[]> {
    const [first, ...rest] = steps;
    const check = buildFreshnessCheck(judgement.used);
    const secrets = [...judgement.seldomSecret].map(buildSecretCheck);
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
    const results = await runBatch(this.#driver, { steps: [...guarded, ...rest], cleanup, maxBytes }, signal);
    return results.slice(-steps.length);
  }

  #judgeByName({ statement, otherReferences }: GuardedBatch, known: Map<FactKey, StampedFacts>): Judgement {
    const judgement = new Judgement(known, this.#allowed).followNames(statement.references);
    if (statement.kind === 'show') return judgement;
    return (otherReferences ? judgement.followNames(otherReferences) : judgement).finish();
  }

  /** Judges from the catalog as it is now, so that no refusal rests on the cache. */
  async #judgeAfresh(batch: GuardedBatch, signal: AbortSignal): Promise<Judgement> {
    const { statement, otherReferences } = batch;
    const known = new Map<FactKey, StampedFacts>();
    const likely = [...this.#judgeByName(batch, this.#cache).used.keys()];
    await this.#load(likely, known, signal);
    const byName = await this.#judgeWithAllFacts(() => this.#judgeByName(batch, known), known, signal);
    if (!byName.objection) return byName;

    // The harmful object may only share a name with what is meant. PostgreSQL can say which it would use.
    const tree = this.#canParseSafely(statement, byName, known) && (await this.#fetchParseTree(batch, byName, signal));
    if (!tree) throw toRefusal(byName.objection);
    const judgeTree = (): Judgement => {
      const judgement = new Judgement(known, this.#allowed).followTree(tree);
      return (otherReferences ? judgement.followNames(otherReferences) : judgement).finish();
    };
    const exact = await this.#judgeWithAllFacts(judgeTree, known, signal);
    if (exact.objection) throw toRefusal(exact.objection);
    for (const [key, entry] of byName.used) exact.used.set(key, entry);
    return exact;
  }

  async #judgeWithAllFacts(
    judge: () => Judgement,
    known: Map<FactKey, StampedFacts>,
    signal: AbortSignal,
  ): Promise<Judgement> {
    for (;;) {
      const judgement = judge();
      const missing = [...judgement.used.keys()].filter((key) => !known.has(key));
      if (missing.length === 0) return judgement;
      await this.#load(missing, known, signal);
    }
  }

  async #load(keys: FactKey[], known: Map<FactKey, StampedFacts>, signal: AbortSignal): Promise<void> {
    if (this.#cache.size > MOST_CACHED_KEYS) this.#cache.clear();
    for (const [key, entry] of await loadFacts(this.#driver, keys, signal)) {
      known.set(key, entry);
      this.#cache.set(key, entry);
    }
  }

  /** Parsing runs nothing of a user's, except the checks of domains inside an array, row or range literal. */
  #canParseSafely({ references }: Statement, { domainChecks }: Judgement, known: Map<FactKey, StampedFacts>): boolean {
    if (!references.hasContainerLiteral || domainChecks.length === 0) return true;
    return !new Judgement(known, this.#allowed).followTree(domainChecks.join(' ')).finish().objection;
  }

  async #fetchParseTree(
    { statement, steps: [first] }: GuardedBatch,
    { used }: Judgement,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const { query = '' } = statement;
    const steps: Step[] = [buildFreshnessCheck(used), { sql: PRINT_TREE }, { sql: query, only: 'parse' }];
    const { error, parseTree } = await this.#driver.send({ steps }, signal);
    if (!error) return parseTree?.startsWith(SELECT_TREE_START) ? parseTree : undefined;
    // The same error that running it would have given.
    const wrapping = Array.from(first.sql.slice(0, first.sql.indexOf(query))).length;
    throw new PostgresError({ ...error, position: error.position && error.position + wrapping });
  }
}
