import { join } from 'node:path';
import { READ_TOKEN, scratchDir, startHttp, TOKEN } from '@plugboard/testkit';
import { checkServer } from '../src/index.ts';

export const PLANTED = join(import.meta.dirname, 'planted-server.mjs');

/** Checks the planted server with one fault, or none. */
export async function checkPlanted(
  fault,
  { transports = ['stdio'], eras = ['legacy'], config = {}, env: more = {}, strict = true } = {},
) {
  const env = { FAULT: fault, AUDIT: scratchDir(), ...more };
  const http = transports.includes('http') && (await startHttp({ bin: PLANTED, env }));
  try {
    return await checkServer({
      ...(transports.includes('stdio') && { command: [process.execPath, PLANTED], env }),
      ...(http && { url: http.url, headers: { Authorization: `Bearer ${TOKEN}` } }),
      eras,
      strict,
      config: {
        calls: [{ name: 'echo', arguments: { word: 'hi' } }],
        ...(typeof config === 'function' ? config(env) : config),
      },
    });
  } finally {
    if (http) await http.stop();
  }
}

export const WRITE = { write: { name: 'bump' }, witness: { name: 'peek' } };
export const SLOW = { slow: { name: 'slow', arguments: { ms: 900 } } };
export const GUARDED = ({ AUDIT }) => ({
  ...WRITE,
  guardrails: { auditFolder: AUDIT, readOnlyHeaders: { Authorization: `Bearer ${READ_TOKEN}` } },
});

export const idsWith = (report, status) => [
  ...new Set(
    report.runs.flatMap(({ results }) => results.filter((result) => result.status === status).map(({ id }) => id)),
  ),
];
