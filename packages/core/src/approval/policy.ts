import type { ApprovalStatus } from '../audit/records.ts';
import type { Plan, Summary, WritingTool } from '../define/tool.ts';
import type { Settings } from '../settings.ts';

/** One call's wish to write. */
export interface Proposal {
  tool: Pick<WritingTool<unknown>, 'name' | 'effect'>;
  input: unknown;
  plan: Plan;
}

export function readPreview({ preview }: Plan): string {
  return typeof preview === 'string' ? preview : preview();
}

export function readSummary({ summary }: Plan): Summary | undefined {
  return typeof summary === 'function' ? summary() : summary;
}

/** Why no person is needed, or undefined if one is. */
export function findExemption({ tool, plan }: Proposal, approve: Settings['approve']): ApprovalStatus | undefined {
  if (plan.needsPerson !== undefined || approve === 'all') return undefined;
  const isRisky = (plan.effect ?? tool.effect) === 'risky';
  if (!isRisky) return 'not_needed';
  return approve === 'none' ? 'left_to_host' : undefined;
}
