// `pnpm bench [WHAT…]`, where WHAT names servers, parts or both. With none, it runs everything.
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { commandFigures } from './core/commands.ts';
import { httpFigures } from './core/http.ts';
import { memoryFigures } from './servers/filesystem/memory.ts';
import { soak } from './core/soak.ts';
import { smallReadFigure, startFigures } from './core/stdio.ts';
import { figureTable } from './report.ts';
import type { Suite } from './suite.ts';
import { sweep } from './sweep.ts';

const SERVERS = readdirSync(join(import.meta.dirname, 'servers'));
const SERVER_PARTS = ['start', 'figures', 'tools'];
const PARTS = [...SERVER_PARTS, 'transports', 'commands', 'soak'];

const words = process.argv.slice(2);
const unknown = words.find((word) => !SERVERS.includes(word) && !PARTS.includes(word));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Name any of: ${[...SERVERS, ...PARTS].join(', ')}.`);
const named = (all: string[], otherwise = all): string[] =>
  all.some((word) => words.includes(word)) ? all.filter((word) => words.includes(word)) : otherwise;
const parts = named(PARTS, words.length > 0 ? SERVER_PARTS : PARTS);
const servers = parts.some((part) => SERVER_PARTS.includes(part)) ? named(SERVERS) : [];
const suites = await Promise.all(
  servers.map(async (name) => ({ name, suite: (await import(`./servers/${name}/index.ts`)).default as Suite })),
);

console.log(
  `Node ${process.versions.node}, ${cpus().length} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GB.`,
);
if (parts.includes('start')) {
  const report = figureTable('Starting');
  for (const { name, suite } of suites) await startFigures(name, suite, report);
}
if (parts.includes('transports')) {
  const report = figureTable('Transports');
  await smallReadFigure(report);
  await httpFigures(report);
  await memoryFigures(report);
}
if (parts.includes('soak')) await soak();
if (parts.includes('commands')) await commandFigures(figureTable('Commands'));
for (const { name, suite } of suites) {
  if (parts.includes('figures')) await suite.figures(figureTable(name));
  if (parts.includes('tools')) await sweep(name, suite);
}
