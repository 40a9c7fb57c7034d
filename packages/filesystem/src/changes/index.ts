import { planEdits } from './edits.ts';
import { planCopy, planDelete, planMove } from './transfers.ts';
import { planUndo } from './undo.ts';
import { planAppend, planFolder, planWrite } from './writes.ts';

export { History } from './history.ts';
export const changes = { planAppend, planCopy, planDelete, planEdits, planFolder, planMove, planUndo, planWrite };
