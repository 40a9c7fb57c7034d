const MEBIBYTE = 1024 * 1024;

export const LIMITS = {
  pathLength: 4096,
  /** Resolving a path takes time in the square of this. */
  pathDepth: 256,
  /** An edit holds the file in memory several times over. */
  editBytes: 64 * MEBIBYTE,
  editsPerCall: 1000,
  filesPerCall: 1000,
  walkedEntries: 1_000_000,
  patternLength: 2000,
  /** What one change may put in the undo history. */
  keptBytes: 128 * MEBIBYTE,
} as const;
