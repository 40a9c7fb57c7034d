export { findFiles } from './find.ts';
export { treeOf } from './tree.ts';
