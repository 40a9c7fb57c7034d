import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import manifest from '../package.json' with { type: 'json' };
import { checkServer } from './check-server.ts';
import { readConfig } from './config-file.ts';
import { CannotRun, REVISION } from './config.ts';
import { htmlReport } from './report/html.ts';
import { junitReport } from './report/junit.ts';
import { progressLine } from './report/progress.ts';
import { terminalReport } from './report/terminal.ts';
import { makePrintable } from './report/text.ts';

const HELP = `${manifest.description}

Usage: plugboard-conformance [options] [-- command…]

  -- command…           Start the server and check it over stdio
  --url URL             Check it over Streamable HTTP. With a command too, compare the two
  --header "NAME: V"    Send this header; may be repeated
  --config FILE         Sample calls, and masks for values that vary
  --strict              Fail on warnings too
  --timeout MS          How long to wait for one answer (default 15000)
  --schemas FOLDER      Also validate against the specification's schemas, saved as REVISION.json
  --json                Print the report as JSON
  --junit FILE          Also write JUnit XML
  --html FILE           Also write a page with the matrix and the transcripts
  --version, --help

It exits with 0 if the server conforms, 1 if it does not, and 2 if it could not run.`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const OPTIONS = {
  url: text,
  header: { ...text, multiple: true },
  config: text,
  strict: flag,
  timeout: text,
  schemas: text,
  json: flag,
  junit: text,
  html: text,
  version: flag,
  help: flag,
} as const;

function parseHeader(header: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*(.*)$/.exec(header) ?? [];
  if (!name || value === undefined) throw new CannotRun('--header takes "Name: value".');
  return [name, value];
}

function save(path: string, report: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, report);
}

async function main(): Promise<number> {
  const { values, positionals: command } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help || values.version) {
    console.log(values.help ? HELP : manifest.version);
    return 0;
  }
  const { url, strict, schemas, timeout } = values;
  if (timeout !== undefined && !/^[1-9]\d{0,5}$/.test(timeout))
    throw new CannotRun('--timeout takes a number of milliseconds, such as 30000.');
  if (schemas !== undefined && !Object.values(REVISION).some((name) => existsSync(join(schemas, `${name}.json`))))
    throw new CannotRun(
      `--schemas names ${schemas}, which is not a folder with ${REVISION.legacy}.json or ${REVISION.modern}.json.`,
    );
  const config = { ...(values.config && readConfig(values.config)), ...(timeout && { timeoutMs: Number(timeout) }) };
  const headers = Object.fromEntries((values.header ?? []).map(parseHeader));
  const onProgress = progressLine();

  const report = await checkServer({ command, url, headers, config, strict, schemas, onProgress }).finally(() =>
    onProgress(''),
  );
  console.log(values.json ? JSON.stringify(report) : terminalReport([report]));
  if (values.junit) save(values.junit, junitReport([report]));
  if (values.html) save(values.html, htmlReport([report]));
  return report.conforms ? 0 : 1;
}

// Exiting runs the hook that kills the server under test.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(2));
main().then(
  (code) => (process.exitCode = code),
  (error: Error) => {
    console.error(`plugboard-conformance: ${makePrintable(error.message)}`);
    process.exitCode = 2;
  },
);
