import { CannotRun, type Config, type Era, type HttpTarget, REVISION, type StdioTarget } from './config.ts';
import { at } from './json.ts';
import { judge, type JudgeOptions, type Report } from './judge.ts';
import { terminalReport } from './report/terminal.ts';
import { hidden, listSecrets, withoutSecrets } from './secrets.ts';
import { runSession } from './session/run.ts';
import { findLastExchange, type Transcript } from './transcript.ts';

/** A 2025-era server may ignore `server/discover`. Once it has opened, silence for this long is its answer. */
const SECOND_OPENING_MS = 8000;

export interface CheckOptions extends Partial<StdioTarget>, Partial<HttpTarget>, JudgeOptions {
  config?: Config;
  /** By default both are tried. */
  eras?: Era[];
  onProgress?(label: string): void;
}

function readServerName(transcripts: Transcript[]): string {
  const results = transcripts.map((transcript) => at(findLastExchange(transcript, 'open')?.response, 'result'));
  const identity = results
    .map((result) => at(result, 'serverInfo') ?? at(result, '_meta', 'io.modelcontextprotocol/serverInfo'))
    .find(Boolean);
  return identity ? `${at(identity, 'name')} ${at(identity, 'version')}` : 'The server';
}

async function runEras(
  target: StdioTarget | HttpTarget,
  { config, eras = ['legacy', 'modern'], onProgress }: CheckOptions,
): Promise<Transcript[]> {
  const transcripts: Transcript[] = [];
  const run = (era: Era): Promise<Transcript> => {
    const openingMs = transcripts.some(({ notOpened }) => !notOpened)
      ? (config?.timeoutMs ?? SECOND_OPENING_MS)
      : undefined;
    const onStep = (id: string): void => onProgress?.(`${'url' in target ? 'http' : 'stdio'} ${REVISION[era]}: ${id}`);
    return runSession(target, { era, config, openingMs, onStep });
  };
  for (const era of eras) transcripts.push(await run(era));

  // A first start can be slow, as when npx downloads the server. That says nothing about the era that was tried.
  const [first, second] = transcripts;
  const opening = first?.exchanges[0];
  if (first?.notOpened && opening?.silence && !opening.http && second?.exchanges[0]?.response !== undefined)
    transcripts[0] = await run(first.era);
  return transcripts;
}

/** Runs the session over each transport that is given, in each era, and judges it. */
export async function checkServer(options: CheckOptions): Promise<Report> {
  const { command, env, url, headers, config } = options;
  if (url !== undefined && !(/^https?:/.test(url) && URL.canParse(url)))
    throw new CannotRun(`"${url}" is not an address such as http://127.0.0.1:8080/mcp.`);
  const targets = [...(command?.length ? [{ command, env }] : []), ...(url ? [{ url, headers }] : [])];
  if (targets.length === 0) throw new CannotRun('Give a command after --, a --url, or both. See --help.');

  const secrets = listSecrets(options, config);
  const transcripts: Transcript[] = [];
  try {
    for (const target of targets) transcripts.push(...(await runEras(target, options)));
  } catch (error) {
    throw error instanceof CannotRun ? new CannotRun(hidden(error.message, secrets)) : error;
  }
  return withoutSecrets(judge(readServerName(transcripts), transcripts, options), secrets);
}

/** For vitest or any other runner: throws the readable report unless the server conforms. */
export async function expectConformance(options: CheckOptions): Promise<Report> {
  const report = await checkServer(options);
  if (!report.conforms) throw new Error(terminalReport([report]));
  return report;
}
