import { defineTool, exactName, optionalName, Pace, page, z } from '@plugboard/core';
import type { RecordedChange } from '../changes/steps.ts';
import { type FilesCall, inSandbox, openWorkspace } from '../context.ts';
import { amount } from './inputs.ts';

function formatChange({ id, time, state, change }: RecordedChange, connection: string | undefined): string {
  const marks = [
    state !== 'made' && state,
    change.isLost && 'too large to undo',
    connection !== undefined && change.connection !== connection && 'another connection',
  ].filter(Boolean);
  const line = `${id} ${time.toISOString().replace(/\.\d+Z$/, 'Z')} ${exactName(change.summary)}`;
  return marks.length > 0 ? `${line} [${marks.join(', ')}]` : line;
}

export const listChanges = defineTool({
  name: 'list_changes',
  description: "The history of your changes, newest first, with ids for undo. With id, that change's diff.",
  effect: 'read',
  input: z.object({ path: optionalName, id: optionalName, offset: amount }),
  output: 'text',
  run: ({ path, id, offset }, call: FilesCall) =>
    inSandbox(call, async (sandbox) => {
      const { isVisible, matchChanges } = await import('../changes/workspace.ts');
      const workspace = openWorkspace(call, sandbox);
      const isWanted = matchChanges(sandbox, path);
      const isListed = (entry: RecordedChange): boolean => isWanted(entry.change) && isVisible(workspace, entry);
      if (id !== undefined) {
        const { describeSteps } = await import('../changes/step-diff.ts');
        const entry = call.history.require(id, call.caller.id, isListed);
        const diff = describeSteps(workspace, entry).flatMap((text) => text.split('\n'));
        return page({ items: [formatChange(entry, call.connection), ...diff], paging: { offset } });
      }
      const listed: RecordedChange[] = [];
      const pace = new Pace(call.signal);
      for (const entry of call.history.entries()) {
        if (isListed(entry)) listed.push(entry);
        if (pace.isDue) await pace.rest();
      }
      if (listed.length === 0) return `There is no change of yours ${path ? `at ${path}` : 'in these directories'}.`;
      return page({ items: listed, format: (entry) => formatChange(entry, call.connection), paging: { offset } });
    }),
});
