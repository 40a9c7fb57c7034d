// Reports are kept and shared by CI, and a server may repeat its credentials or list its whole environment.
import { findUrlSecrets, isSecretName, MASK, maskSecretShapes } from '@plugboard/core/secrets';
import type { Config, HttpTarget, StdioTarget } from './config.ts';
import { isObject } from './json.ts';
import type { Report } from './judge.ts';

/** Anything shorter would blank ordinary words. */
const SHORTEST = 6;
/** Only a text as short as this can be an excerpt of ours, which may start or end inside a secret. */
const LONGEST_EXCERPT = 2000;

const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** The credentials that a server can come by through us, also as JSON writes them. Longest first. */
export function listSecrets(
  { env, headers, url }: Partial<StdioTarget & HttpTarget>,
  { guardrails }: Config = {},
): string[] {
  const variables = Object.entries({ ...process.env, ...env });
  const found = [
    ...variables.flatMap(([name, value = '']) => (isSecretName(name) ? [value] : findUrlSecrets(value))),
    ...[headers, guardrails?.readOnlyHeaders]
      .flatMap((given) => Object.values(given ?? {}))
      .map((value) => value.replace(/^(?:Bearer|Basic) +/i, '')),
    ...(url ? [new URL(url).password, ...new URL(url).searchParams.values()] : []),
  ];
  const forms = found.flatMap((secret = '') =>
    secret.length < SHORTEST ? [] : [secret, inJson(secret), inJson(inJson(secret))],
  );
  return [...new Set(forms)].sort((a, b) => b.length - a.length);
}

function without(text: string, secret: string): string {
  let rest = text.replaceAll(secret, MASK);
  if (rest.length > LONGEST_EXCERPT || !rest.includes('…')) return rest;
  for (let length = Math.min(secret.length, rest.length); length >= SHORTEST; length--) {
    rest = rest
      .replaceAll(`${secret.slice(0, length)}…`, `${MASK}…`)
      .replaceAll(`…${secret.slice(-length)}`, `…${MASK}`);
  }
  return rest;
}

/** A copy in which no text holds a secret. */
export function hidden<Value>(value: Value, secrets: string[]): Value {
  if (typeof value === 'string') return maskSecretShapes(secrets.reduce(without, value)) as Value;
  if (Array.isArray(value)) return value.map((member) => hidden(member, secrets)) as Value;
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, hidden(member, secrets)])) as Value;
}

/** Done after judging, and only to what came from the server, so that it changes no verdict. */
export function withoutSecrets(report: Report, secrets: string[]): Report {
  const runs = report.runs.map(({ skipped, transcript, pairs, results, ...run }) => ({
    ...run,
    ...hidden({ skipped, transcript, pairs }, secrets),
    results: results.map((result) => ({ ...result, findings: hidden(result.findings, secrets) })),
  }));
  return { ...report, runs };
}
