// Part of the lint: within a package's source, no two folders may import each other, even for types or by way of others.
// oxlint's own rule sees only circles of files.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const RELATIVE_IMPORT = /(?:from |import\(|import )'(\.\.?\/[^']+\.ts)'/g;

/** For each file or folder, the neighbours that it imports, each with a file that does so. */
type Imports = Map<string, Map<string, string>>;

/** The two neighbours in one folder that hold these files. */
function findNeighbours(importer: string, imported: string): [string, string] {
  const [from, to] = [importer.split(sep), imported.split(sep)];
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return [from.slice(0, depth).join('/'), to.slice(0, depth).join('/')];
}

function readImports(source: string): Imports {
  const imports: Imports = new Map();
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))) {
    for (const [, specifier = ''] of readFileSync(join(source, file), 'utf8').matchAll(RELATIVE_IMPORT)) {
      const [from, to] = findNeighbours(file, relative(source, resolve(source, dirname(file), specifier)));
      imports.set(from, (imports.get(from) ?? new Map()).set(to, file));
    }
  }
  return imports;
}

/** Each circle as the files that close it. */
export function findCycles(source: string): string[] {
  const imports = readImports(source);
  const cycles: string[] = [];
  const finished = new Set<string>();
  const visit = (node: string, trail: string[]): void => {
    if (trail.includes(node)) {
      const circle = [...trail.slice(trail.indexOf(node)), node];
      const steps = circle.slice(1).map((to, index) => `${imports.get(circle[index] ?? '')?.get(to)} imports ${to}`);
      cycles.push(steps.join(', '));
    } else if (!finished.has(node)) {
      for (const next of imports.get(node)?.keys() ?? []) visit(next, [...trail, node]);
      finished.add(node);
    }
  };
  for (const node of imports.keys()) visit(node, []);
  return cycles;
}

if (process.argv[1] === import.meta.filename) {
  const inside = (folder: string): string[] => readdirSync(folder).map((name) => join(folder, name));
  const named = process.argv.slice(2);
  for (const folder of named.length > 0 ? named : [...inside('packages'), ...inside('apps'), 'conformance']) {
    for (const cycle of findCycles(join(folder, 'src'))) {
      console.error(`${folder}: ${cycle}`);
      process.exitCode = 1;
    }
  }
}
