import { BytePool } from './admission/byte-pool.ts';
import { AuditLog } from './audit/log.ts';
import { Backends } from './backends.ts';
import type { Approvals } from './approval/approvals.ts';
import { Flags } from './flags.ts';
import { Gate } from './admission/gate.ts';
import { Rate } from './admission/rate.ts';
import { Turns } from './admission/turns.ts';
import { Watches } from './watches.ts';
import { buildCatalogs, type Catalog } from './catalog.ts';
import type { Settings } from './settings.ts';
import type { Scope } from './define/context.ts';
import type { CommandLine, Options, ServerDefinition } from './define/server.ts';
import { LIMITS } from './limits.ts';
import { readSecret } from './secrets/read-secret.ts';
import { conceal } from './secrets/redact.ts';
import { SharedStore } from './store/shared-store.ts';

/** One configured server: all that its connections share. */
export interface Runtime {
  server: ServerDefinition;
  settings: Settings;
  /** What the server's `configure` returned. */
  backends: object;
  catalogs: Record<Scope, Catalog>;
  store: SharedStore;
  flags: Flags;
  gate: Gate;
  replyBytes: BytePool;
  turns: Turns;
  approvals(): Promise<Approvals>;
  watches: Watches;
  audit: AuditLog;
  closeBackends(): Promise<void>;
}

export function createRuntime(
  server: ServerDefinition,
  commandLine: CommandLine<Options>,
  settings: Settings,
): Runtime {
  const opened = new Backends();
  const backends = server.configure({
    ...commandLine,
    transport: settings.http ? 'http' : 'stdio',
    stateDir: settings.stateDir,
    encoding: settings.encoding,
    secret: readSecret,
    conceal,
    backend: (open, close) => opened.add(open, close),
  });
  const store = new SharedStore(server.name, settings, opened);
  // On stdio the caller is the host of this one process, so no other process needs its rate or its flags.
  const replicas = settings.http && store;
  return {
    server,
    settings,
    backends,
    catalogs: buildCatalogs(server, backends, settings),
    store,
    flags: new Flags(replicas),
    gate: new Gate(settings, settings.callsPerMinute ? new Rate(settings.callsPerMinute, replicas) : undefined),
    replyBytes: new BytePool(LIMITS.replyBytesInFlight),
    turns: new Turns(store),
    approvals: opened.add(
      async () => new (await import('./approval/approvals.ts')).Approvals(server.name, settings, store),
    ),
    watches: new Watches(),
    audit: new AuditLog(server.name, settings),
    closeBackends: () => opened.close(),
  };
}
