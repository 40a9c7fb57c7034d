import { formatEstimate } from '../query/estimates.ts';
import { flattenPlan, formatTitle, type NumberedNode, type PlanNode } from './nodes.ts';

const COSTLY_SHARE = 0.2;
const BAD_ESTIMATE = 10;
const NOTABLE_ROWS = 100;
const NOTABLE_DISCARDS = 1000;
const DISCARDS_PER_ROW = 9;
const MOST_OF_A_KIND = 3;

function findBadEstimate({ node, mayStopEarly }: NumberedNode): string | undefined {
  const { 'Plan Rows': planned, 'Actual Rows': rows = 0, 'Actual Loops': loops } = node;
  const [less, more] = [Math.max(1, Math.min(planned, rows)), Math.max(planned, rows)];
  if (!loops || more < NOTABLE_ROWS || more / less < BAD_ESTIMATE || (mayStopEarly && rows < planned)) return undefined;
  // Bitmap nodes that combine others always report no rows.
  if (/^Bitmap(And|Or)$/.test(node['Node Type'])) return undefined;
  const remedy = node['Relation Name']
    ? ' Try ANALYZE, or CREATE STATISTICS for related columns or an expression.'
    : '';
  return `expected ${formatEstimate(planned)} rows and got ${formatEstimate(rows)}.${remedy}`;
}

function findWastefulFilter({ node }: NumberedNode): string | undefined {
  const removed = Number(node['Rows Removed by Filter'] ?? 0) + Number(node['Rows Removed by Join Filter'] ?? 0);
  const total = removed * (node['Actual Loops'] ?? 0);
  const isWasteful = total >= NOTABLE_DISCARDS && removed > DISCARDS_PER_ROW * (node['Actual Rows'] ?? 0);
  return isWasteful
    ? `reads and discards ${formatEstimate(total)} rows. An index on its condition may help.`
    : undefined;
}

function findSpill({ node }: NumberedNode): string | undefined {
  const spills =
    node['Sort Space Type'] === 'Disk' || Number(node['Hash Batches']) > 1 || Number(node['Disk Usage']) > 0;
  return spills ? 'does not fit in work_mem and uses the disk.' : undefined;
}

/** What deserves a look, worst first within each kind. */
export function listFindings(root: PlanNode): string[] {
  const nodes = flattenPlan(root).sort((a, b) => b.ownWeight - a.ownWeight);
  const total = nodes.reduce((sum, { ownWeight }) => sum + ownWeight, 0);
  const unit = 'Actual Loops' in root ? 'time' : 'estimated cost';
  const findHighCost = ({ ownWeight }: NumberedNode): string | undefined =>
    total > 0 && ownWeight / total >= COSTLY_SHARE
      ? `takes ${Math.round((ownWeight / total) * 100)}% of the ${unit}.`
      : undefined;
  const kinds = {
    Costly: findHighCost,
    'Bad estimate': findBadEstimate,
    Wasteful: findWastefulFilter,
    Spills: findSpill,
  };
  return Object.entries(kinds).flatMap(([kind, judge]) =>
    nodes
      .flatMap((one) => {
        const finding = judge(one);
        return finding ? `${kind}: #${one.number} ${formatTitle(one.node)} ${finding}` : [];
      })
      .slice(0, MOST_OF_A_KIND),
  );
}
