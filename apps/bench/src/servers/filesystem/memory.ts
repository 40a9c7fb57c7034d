// Peak memory when clients ask for more than they, or the server, can take at once.
import { setTimeout as sleep } from 'node:timers/promises';
import { binOf, connect, launch, scratchDir, stop } from '@plugboard/testkit';
import { readMemory } from '../../measure.ts';
import { picture } from './data.ts';
import type { Figure } from '../../suite.ts';

const READS = 100;
const STALL_MS = 5000;
const READ = { name: 'read_media_file', arguments: { path: 'photo.png' } };

async function readInParallel(bin: string, folder: string): Promise<number> {
  const { text, pid, close } = await connect({ bin, args: [folder], transport: 'http' });
  await Promise.all(Array.from({ length: READS }, () => text(READ.name, READ.arguments)));
  const megabytes = readMemory(pid, 'peak');
  await close();
  return megabytes;
}

async function stopReading(bin: string, folder: string): Promise<number> {
  const child = launch({ bin, args: [folder] });
  const send = (message: object): unknown => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'bench', version: '1' };
  send({ id: 0, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo } });
  for (let id = 1; id <= READS; id++) send({ id, method: 'tools/call', params: READ });
  await sleep(STALL_MS);
  const megabytes = readMemory(child.pid as number, 'peak');

  let replies = 0;
  for await (const chunk of child.stdout) {
    replies += String(chunk).split('\n').length - 1;
    if (replies > READS) break;
  }
  if (replies <= READS) throw new Error(`Only ${replies} replies came.`);
  await stop(child);
  return megabytes;
}

export async function memoryFigures(report: (figure: Figure) => void): Promise<void> {
  const bin = binOf('packages/filesystem');
  const folder = scratchDir({ 'photo.png': picture(5_000_000) });
  const peak = { unit: 'MB', target: { atMost: 400 } } as const;
  report({
    ...peak,
    label: 'Peak memory, 100 HTTP reads of a 5 MB image at once',
    ours: await readInParallel(bin, folder),
  });
  report({
    ...peak,
    label: 'The same over stdio, for a client that stops reading',
    ours: await stopReading(bin, folder),
  });
}
