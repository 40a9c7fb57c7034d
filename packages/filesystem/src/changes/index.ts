export { planEdits } from './edits.ts';
export { History } from './history.ts';
export { planCopy, planDelete, planMove } from './transfers.ts';
export { planUndo } from './undo.ts';
export { planAppend, planFolder, planWrite } from './writes.ts';
