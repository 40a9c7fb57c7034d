import { Guard } from '../guard/guard.ts';
import type { Driver } from '../protocol/driver.ts';
import { Database } from '../query/database.ts';
import type { Source } from './choose.ts';

export interface OpenSource {
  use(signal: AbortSignal): Database;
  close(): Promise<void>;
}

async function createDriver(source: Source, timeoutMs: number): Promise<Driver> {
  if ('dumps' in source) {
    const { EmbeddedDriver } = await import('../embedded/embedded.ts');
    return new EmbeddedDriver(source.dumps, timeoutMs);
  }
  const { PoolDriver } = await import('../connection/pool.ts');
  const { resolveSettings } = await import('../connection/settings.ts');
  return new PoolDriver(resolveSettings(source.keywords, { ...process.env, PGPASSWORD: source.password }), timeoutMs);
}

export async function openSource(source: Source, timeoutMs: number, allowed: string[]): Promise<OpenSource> {
  const driver = await createDriver(source, timeoutMs);
  const guard = new Guard(driver, allowed);
  return { use: (signal) => new Database({ driver, guard, timeoutMs, signal }), close: () => driver.close() };
}
