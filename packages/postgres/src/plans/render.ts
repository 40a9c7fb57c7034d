import { shorten } from '@plugboard/core';
import { oneLine, roughly } from '../rows/listing.ts';

/** A node of EXPLAIN's JSON. Actual figures are averages over its loops. */
interface PlanNode {
  'Node Type': string;
  'Total Cost': number;
  'Plan Rows': number;
  'Actual Total Time'?: number;
  'Actual Rows'?: number;
  'Actual Loops'?: number;
  Plans?: PlanNode[];
  [field: string]: unknown;
}

export interface Explained {
  Plan: PlanNode;
  'Planning Time'?: number;
  'Execution Time'?: number;
}

interface Placed {
  node: PlanNode;
  number: number;
  depth: number;
  /** Milliseconds if it ran, else cost, without its children's. */
  own: number;
  /** Whether a node above may have stopped it before its end, so that few rows are no surprise. */
  mayStopEarly: boolean;
}

const COSTLY_SHARE = 0.2;
const BAD_ESTIMATE = 10;
const NOTABLE_ROWS = 100;
const MOST_OF_A_KIND = 3;
const CONDITIONS = [
  'Index Cond',
  'Recheck Cond',
  'Hash Cond',
  'Merge Cond',
  'Join Filter',
  'Filter',
  'One-Time Filter',
  'Sort Key',
  'Group Key',
  'Order By',
];
const STRATEGIES: Record<string, string> = { Hashed: 'Hash', Sorted: 'Group', Mixed: 'Mixed' };
const READS_ALL_INPUT = new Set(['Sort', 'Hash']);

const figure = (value: number): number => Number(value.toPrecision(3));

/** Loops in parallel workers overlap, so their times do not add up. */
function weight(node: PlanNode, processes: number): number {
  const time = node['Actual Total Time'];
  return time === undefined ? node['Total Cost'] : time * Math.max(1, (node['Actual Loops'] ?? 1) / processes);
}

function place(root: PlanNode): Placed[] {
  const placed: Placed[] = [];
  const visit = (node: PlanNode, depth: number, processes: number, mayStopEarly: boolean): void => {
    const { Plans: children = [], 'Node Type': type } = node;
    const below = 'Workers Launched' in node ? Number(node['Workers Launched']) + 1 : processes;
    const own = weight(node, processes) - children.reduce((sum, child) => sum + weight(child, below), 0);
    placed.push({ node, number: placed.length + 1, depth, own: Math.max(0, own), mayStopEarly });
    const stops = type === 'Limit' || type === 'Merge Join' || /Semi|Anti/.test(String(node['Join Type']));
    for (const child of children) {
      const isSubPlan = String(child['Parent Relationship']).endsWith('Plan');
      visit(child, depth + 1, below, stops || isSubPlan || (mayStopEarly && !READS_ALL_INPUT.has(type)));
    }
  };
  visit(root, 0, 1, false);
  return placed;
}

function title(node: PlanNode): string {
  const source = node['Relation Name'] ?? node['CTE Name'] ?? node['Function Name'];
  const words = [
    node['Subplan Name'] && `${node['Subplan Name']}:`,
    node['Parallel Aware'] && 'Parallel',
    node['Partial Mode'] !== 'Simple' && node['Partial Mode'],
    `${STRATEGIES[String(node.Strategy)] ?? ''}${node['Node Type']}`,
    node['Join Type'] && node['Join Type'] !== 'Inner' && `(${node['Join Type']})`,
    node['Scan Direction'] === 'Backward' && 'Backward',
    node['Index Name'] && `using ${node['Index Name']}`,
    source && `on ${source}`,
    source && node.Alias !== source && node.Alias,
  ];
  return words.filter(Boolean).join(' ');
}

function measures(node: PlanNode): string {
  const { 'Plan Rows': planned, 'Actual Rows': rows = 0, 'Actual Loops': loops, 'Actual Total Time': time = 0 } = node;
  if (loops === undefined) return `cost ${node['Total Cost']}, ~${roughly(planned)} rows`;
  if (loops === 0) return 'never run';
  return `${figure(time)} ms, ${roughly(rows)} rows of ~${roughly(planned)}${loops > 1 ? `, each of ${loops} loops` : ''}`;
}

export function planLines(root: PlanNode): string[] {
  return place(root).map(({ node, number, depth }) => {
    const conditions = CONDITIONS.filter((name) => name in node).map(
      (name) => `; ${name}: ${shorten([node[name]].flat().join(', '), 500)}`,
    );
    return `${' '.repeat(depth)}#${number} ${oneLine(`${title(node)} [${measures(node)}]${conditions.join('')}`)}`;
  });
}

function badEstimate({ node, mayStopEarly }: Placed): string | undefined {
  const { 'Plan Rows': planned, 'Actual Rows': rows = 0, 'Actual Loops': loops } = node;
  const [less, more] = [Math.max(1, Math.min(planned, rows)), Math.max(planned, rows)];
  if (!loops || more < NOTABLE_ROWS || more / less < BAD_ESTIMATE || (mayStopEarly && rows < planned)) return undefined;
  // Bitmap nodes that combine others always report no rows.
  if (/^Bitmap(And|Or)$/.test(node['Node Type'])) return undefined;
  const remedy = node['Relation Name']
    ? ' Try ANALYZE, or CREATE STATISTICS for related columns or an expression.'
    : '';
  return `expected ${roughly(planned)} rows and got ${roughly(rows)}.${remedy}`;
}

function wastefulFilter({ node }: Placed): string | undefined {
  const removed = Number(node['Rows Removed by Filter'] ?? 0) + Number(node['Rows Removed by Join Filter'] ?? 0);
  const total = removed * (node['Actual Loops'] ?? 0);
  const isWasteful = total >= 1000 && removed > 9 * (node['Actual Rows'] ?? 0);
  return isWasteful ? `reads and discards ${roughly(total)} rows. An index on its condition may help.` : undefined;
}

function spill({ node }: Placed): string | undefined {
  const spills =
    node['Sort Space Type'] === 'Disk' || Number(node['Hash Batches']) > 1 || Number(node['Disk Usage']) > 0;
  return spills ? 'does not fit in work_mem and uses the disk.' : undefined;
}

/** What deserves a look, worst first within each kind. */
export function findings(root: PlanNode): string[] {
  const placed = place(root).sort((a, b) => b.own - a.own);
  const total = placed.reduce((sum, { own }) => sum + own, 0);
  const unit = 'Actual Loops' in root ? 'time' : 'estimated cost';
  const costly = ({ own }: Placed): string | undefined =>
    total > 0 && own / total >= COSTLY_SHARE ? `takes ${Math.round((own / total) * 100)}% of the ${unit}.` : undefined;
  const kinds = { Costly: costly, 'Bad estimate': badEstimate, Wasteful: wastefulFilter, Spills: spill };
  return Object.entries(kinds).flatMap(([kind, judge]) =>
    placed
      .flatMap((one) => {
        const finding = judge(one);
        return finding ? oneLine(`${kind}: #${one.number} ${title(one.node)} ${finding}`) : [];
      })
      .slice(0, MOST_OF_A_KIND),
  );
}

export function totals({ Plan, 'Planning Time': planning = 0, 'Execution Time': execution }: Explained): string {
  if (execution === undefined) return `Estimated cost ${Plan['Total Cost']}. Not run; analyze=true measures it.`;
  const blocks = `${Plan['Shared Hit Blocks']} blocks cached, ${Plan['Shared Read Blocks']} read`;
  return `Ran in ${figure(execution)} ms after ${figure(planning)} ms of planning; ${blocks}.`;
}
