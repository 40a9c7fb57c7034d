import { Pace } from '../pace.ts';
import { oneLine, page } from '../wording.ts';
import { describeSteps } from './step-diff.ts';
import type { RecordedChange } from './steps.ts';
import { isVisible, matchChanges, type Workspace } from './workspace.ts';

interface ChangeQuery {
  path?: string;
  id?: string;
  offset?: number;
}

function formatChange({ connection }: Workspace, { id, time, state, change }: RecordedChange): string {
  const marks = [
    state !== 'made' && state,
    change.isLost && 'too large to undo',
    connection !== undefined && change.connection !== connection && 'another connection',
  ].filter(Boolean);
  const line = `${id} ${time.toISOString().replace(/\.\d+Z$/, 'Z')} ${oneLine(change.summary)}`;
  return marks.length > 0 ? `${line} [${marks.join(', ')}]` : line;
}

/** The caller's history, newest first, or with `id` one change and its diff. */
export async function listChanges(workspace: Workspace, { path, id, offset = 0 }: ChangeQuery): Promise<string> {
  const { history, sandbox, caller, budget } = workspace;
  const isWanted = matchChanges(sandbox, path);
  if (id !== undefined) {
    const found = history.find(id);
    const entry = history.require(id, caller, (change) => !!found && isWanted(change) && isVisible(workspace, found));
    const diff = await describeSteps(sandbox, entry);
    return page([formatChange(workspace, entry), ...diff.flatMap((text) => text.split('\n'))], offset, budget);
  }
  const lines: string[] = [];
  const pace = new Pace(workspace);
  for (const entry of history.entries()) {
    if (isWanted(entry.change) && isVisible(workspace, entry)) lines.push(formatChange(workspace, entry));
    if (pace.isDue) await pace.rest();
  }
  if (lines.length === 0) return `There is no change of yours ${path ? `at ${path}` : 'in these directories'}.`;
  return page(lines, offset, budget);
}
