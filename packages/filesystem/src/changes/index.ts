import { planEdits } from './edits.ts';
import { planCopy, planDelete, planMove } from './transfers.ts';
import { planUndo } from './undo.ts';
import { planAppend, planFolder, planWrite } from './writes.ts';

export { listChanges } from './list.ts';
export { mendInterrupted } from './mend.ts';
export const changes = { planAppend, planCopy, planDelete, planEdits, planFolder, planMove, planUndo, planWrite };
