export const LIMITS = {
  /** One file, feed or CalDAV reply. */
  documentBytes: 100 * 1024 * 1024,
  nesting: 16,
  folderDepth: 4,
  rangeYears: 200,
  freeSlotDays: 366,
  /** Occurrences of one series that are counted, compared or checked for clashes. */
  occurrences: 20_000,
  redirects: 5,
  /** How long a reading call waits for one source before it answers without it. */
  waitSeconds: 20,
  requestSeconds: 120,
  feedSeconds: 300,
  pollSeconds: 30,
} as const;
