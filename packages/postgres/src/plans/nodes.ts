import { shorten } from '@plugboard/core';
import { formatEstimate } from '../query/estimates.ts';
import { joinLines } from '../sql/text.ts';

/** A node of EXPLAIN's JSON. Actual figures are averages over its loops. */
export interface PlanNode {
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

export interface NumberedNode {
  node: PlanNode;
  number: number;
  depth: number;
  /** Milliseconds if it ran, else cost, without its children's. */
  ownWeight: number;
  /** Whether a node above may have stopped it before its end, so that few rows are no surprise. */
  mayStopEarly: boolean;
}

const LONGEST_CONDITION = 500;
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

const round = (value: number): number => Number(value.toPrecision(3));

/** Loops in parallel workers overlap, so their times do not add up. */
function weigh(node: PlanNode, processes: number): number {
  const time = node['Actual Total Time'];
  return time === undefined ? node['Total Cost'] : time * Math.max(1, (node['Actual Loops'] ?? 1) / processes);
}

export function flattenPlan(root: PlanNode): NumberedNode[] {
  const nodes: NumberedNode[] = [];
  const visit = (node: PlanNode, depth: number, processes: number, mayStopEarly: boolean): void => {
    const { Plans: children = [], 'Node Type': type } = node;
    const below = 'Workers Launched' in node ? Number(node['Workers Launched']) + 1 : processes;
    const ownWeight = weigh(node, processes) - children.reduce((sum, child) => sum + weigh(child, below), 0);
    nodes.push({ node, number: nodes.length + 1, depth, ownWeight: Math.max(0, ownWeight), mayStopEarly });
    const stops = type === 'Limit' || type === 'Merge Join' || /Semi|Anti/.test(String(node['Join Type']));
    for (const child of children) {
      const isSubPlan = String(child['Parent Relationship']).endsWith('Plan');
      visit(child, depth + 1, below, stops || isSubPlan || (mayStopEarly && !READS_ALL_INPUT.has(type)));
    }
  };
  visit(root, 0, 1, false);
  return nodes;
}

export function formatTitle(node: PlanNode): string {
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
  return joinLines(words.filter(Boolean).join(' '));
}

function formatMeasures(node: PlanNode): string {
  const { 'Plan Rows': planned, 'Actual Rows': rows = 0, 'Actual Loops': loops, 'Actual Total Time': time = 0 } = node;
  if (loops === undefined) return `cost ${node['Total Cost']}, ~${formatEstimate(planned)} rows`;
  if (loops === 0) return 'never run';
  return `${round(time)} ms, ${formatEstimate(rows)} rows of ~${formatEstimate(planned)}${loops > 1 ? `, each of ${loops} loops` : ''}`;
}

export function formatPlan(root: PlanNode): string[] {
  return flattenPlan(root).map(({ node, number, depth }) => {
    const conditions = CONDITIONS.filter((name) => name in node).map(
      (name) => `; ${name}: ${shorten([node[name]].flat().join(', '), LONGEST_CONDITION)}`,
    );
    return `${' '.repeat(depth)}#${number} ${formatTitle(node)} [${formatMeasures(node)}]${joinLines(conditions.join(''))}`;
  });
}

export function formatTotals({ Plan, 'Planning Time': planning = 0, 'Execution Time': execution }: Explained): string {
  if (execution === undefined) return `Estimated cost ${Plan['Total Cost']}. Not run; analyze=true measures it.`;
  const blocks = `${Plan['Shared Hit Blocks']} blocks cached, ${Plan['Shared Read Blocks']} read`;
  return `Ran in ${round(execution)} ms after ${round(planning)} ms of planning; ${blocks}.`;
}
