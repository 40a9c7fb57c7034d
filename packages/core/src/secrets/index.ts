// What a secret looks like. It imports nothing else, so the conformance tool can use it too.
export { isSecretName } from './names.ts';
export { findUrlSecrets, holdsSecret, MASK, maskSecretAssignments, maskSecretShapes } from './shapes.ts';
