import type { StartRecord } from './audit/records.ts';
import { check } from './cli/check.ts';
import { parseCommandLine } from './cli/command-line.ts';
import { helpText } from './cli/help.ts';
import { COMMON_OPTIONS } from './cli/options.ts';
import { readSettings } from './cli/settings.ts';
import type { ServerDefinition } from './define/server.ts';
import { Failure, InvalidInput } from './errors.ts';
import { log, logUnexpected } from './log.ts';
import { createRuntime, type Runtime } from './runtime.ts';
import { exit, stopOnSignals } from './shutdown.ts';
import { startStdio } from './stdio/start.ts';

function startRecord({ server, settings, catalogs: { full } }: Runtime): StartRecord {
  return {
    event: 'start',
    version: server.version,
    transport: settings.http ? 'http' : 'stdio',
    approve: settings.approve,
    tools: [...full.tools.keys()],
    resources: full.resources.map(({ resource }) => resource.uri),
    prompts: [...full.prompts.keys()],
  };
}

async function listen(runtime: Runtime): Promise<void> {
  const { http } = runtime.settings;
  const listener = http ? await (await import('./http/start.ts')).startHttp(runtime, http) : startStdio(runtime);
  stopOnSignals(runtime, listener);
  runtime.audit.write(startRecord(runtime));
}

async function start(server: ServerDefinition, args: string[]): Promise<void> {
  const commandLine = parseCommandLine(args, { ...server.options, ...COMMON_OPTIONS });
  const { options, positionals } = commandLine;
  if (options.help) return console.log(helpText(server));
  if (options.version) return console.log(server.version);
  if (!server.usage && positionals.length > 0) {
    throw new InvalidInput(`Unexpected argument "${positionals[0]}". See --help.`);
  }

  const runtime = createRuntime(server, commandLine as never, readSettings(options));
  try {
    const printed = await server.print?.(options as never, runtime.backends);
    if (printed !== undefined) console.log(printed);
    else if (options.check) await check(runtime);
    else return await listen(runtime);
    await exit(0, runtime);
  } catch (error) {
    report(server, error);
    await exit(1, runtime);
  }
}

function report(server: ServerDefinition, error: unknown): void {
  if (error instanceof Failure) log(`${server.name}: ${error.message}`);
  else logUnexpected(error);
}

/** Runs a server as this process's command. It exits with 2 for a wrong command line and 1 for any other failure. */
export function serve(server: ServerDefinition, args: string[] = process.argv.slice(2)): void {
  start(server, args).catch((error: unknown) => {
    report(server, error);
    process.exitCode = error instanceof Failure ? 2 : 1;
  });
}
