// All that is loaded on first use, behind one object.
import { Guard } from './guard/guard.ts';
import { healthReport } from './health/report.ts';
import { explain, type PlanRequest } from './plans/explain.ts';
import type { Page } from './rows/format.ts';
import { type Access, query, type QueryRequest } from './rows/query.ts';
import { type MapRequest, schemaMap } from './schema/map.ts';
import { listRelations, type Relation } from './schema/relations.ts';
import { roleScript } from './schema/role.ts';
import { describeTable } from './schema/table.ts';
import type { Source } from './source.ts';
import { catalogOf, type Database } from './wire/database.ts';

export interface Setup {
  source: Source;
  timeoutMs: number;
  allowed: string[];
  conceal(secret: string): void;
}

interface Limits {
  signal: AbortSignal;
  budget: number;
}

async function openDatabase({ source, timeoutMs, conceal }: Setup): Promise<Database> {
  if ('dumps' in source) return new (await import('./embedded/embedded.ts')).Embedded(source.dumps, timeoutMs);
  const [{ Pool }, { resolveSettings }] = await Promise.all([
    import('./connection/pool.ts'),
    import('./connection/settings.ts'),
  ]);
  return new Pool(
    resolveSettings(source.keywords, { ...process.env, PGPASSWORD: source.password }),
    timeoutMs,
    conceal,
  );
}

export class Postgres {
  readonly #database: Database;
  readonly #guard: Guard;
  readonly #timeoutMs: number;

  static async open(setup: Setup): Promise<Postgres> {
    return new Postgres(await openDatabase(setup), setup);
  }

  private constructor(database: Database, { allowed, timeoutMs }: Setup) {
    this.#database = database;
    this.#guard = new Guard(database, allowed);
    this.#timeoutMs = timeoutMs;
  }

  query(request: QueryRequest, limits: Limits): Promise<{ page: Page; text: string }> {
    return query(request, this.#access(limits));
  }

  explain(request: PlanRequest, limits: Limits): Promise<string> {
    return explain(request, this.#access(limits));
  }

  map(request: MapRequest, limits: Limits): Promise<string> {
    return schemaMap(request, this.#access(limits));
  }

  table(name: string, offset: number, limits: Limits): Promise<string> {
    return describeTable(name, offset, this.#access(limits));
  }

  health(request: Parameters<typeof healthReport>[0], limits: Limits): Promise<string> {
    return healthReport(request, this.#access(limits));
  }

  relations(signal: AbortSignal): Promise<Relation[]> {
    return listRelations(catalogOf(this.#database, signal));
  }

  role(targets: string[], signal: AbortSignal): Promise<string> {
    return roleScript(targets, catalogOf(this.#database, signal));
  }

  async summary(signal: AbortSignal): Promise<string> {
    const [found] = await catalogOf(
      this.#database,
      signal,
    )<{ text: string }>(
      `select format('PostgreSQL %s, database %s, as %s', current_setting('server_version'), current_database(), current_user)
        || case when current_setting('is_superuser')::boolean and version() !~ 'PGlite' then ' (a superuser; --print-role makes a safer login)' else '' end as text`,
    );
    return found?.text ?? '';
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  #access({ signal, budget }: Limits): Access {
    return {
      guard: this.#guard,
      catalog: catalogOf(this.#database, signal),
      timeoutMs: this.#timeoutMs,
      signal,
      budget,
    };
  }
}
