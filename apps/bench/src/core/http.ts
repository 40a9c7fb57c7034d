import { eventually, freePort, launch, startHttp, stop, TOKEN } from '@plugboard/testkit';
import { alternate } from '../measure.ts';
import type { Report } from '../suite.ts';
import { load, repeatedCall } from './load.ts';
import { installed, smallRead } from './peer.ts';

const REQUESTS = 4000;

export async function httpFigures(report: Report): Promise<void> {
  const { ours, official, call, content } = smallRead();
  const port = await freePort();
  const proxyArgs = [
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
    '--apiKey',
    TOKEN,
    '--',
    process.execPath,
    official.bin,
    ...(official.args ?? []),
  ];
  const proxy = launch({ bin: installed('mcp-proxy/dist/bin/mcp-proxy.mjs'), args: proxyArgs });
  proxy.stdout.resume();
  proxy.stderr.resume();
  const server = await startHttp(ours);
  const proxyUrl = `http://127.0.0.1:${port}/mcp`;
  try {
    await eventually(() => fetch(proxyUrl));
    for (const [era, revision] of [
      ['legacy', '2025-11-25'],
      ['modern', '2026-07-28'],
    ] as const) {
      const reading = (url: string) => async () => load(url, await repeatedCall(url, era, call, content), REQUESTS);
      const rates = await alternate({ ours: reading(server.url), peer: reading(proxyUrl) }, { rounds: 5, warmUp: 2 });
      const peer = { name: 'official filesystem behind mcp-proxy', value: rates.peer };
      report({
        label: `2 KB reads over HTTP, 16 connections, ${revision}`,
        unit: 'per s',
        ours: rates.ours,
        peer,
        target: { ratio: 2 },
      });
    }
  } finally {
    await Promise.all([server.stop(), stop(proxy)]);
  }
}
