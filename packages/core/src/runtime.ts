import { AuditLog } from './audit/log.ts';
import { Backends } from './backends.ts';
import { Approvals } from './call/approval.ts';
import { Flags } from './call/flags.ts';
import { Gate } from './call/gate.ts';
import { Rate } from './call/rate.ts';
import { Turns } from './call/turns.ts';
import { Watches } from './call/watches.ts';
import { buildCatalogs, type Catalog } from './catalog.ts';
import type { CommandLine } from './cli/command-line.ts';
import type { Settings } from './cli/settings.ts';
import type { Scope } from './define/context.ts';
import type { Options, ServerDefinition } from './define/server.ts';
import { conceal, readSecret } from './secrets.ts';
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
  turns: Turns;
  approvals: Approvals;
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
    turns: new Turns(store),
    approvals: new Approvals(server.name, settings, store),
    watches: new Watches(),
    audit: new AuditLog(server.name, settings),
    closeBackends: () => opened.close(),
  };
}
