export const LIMITS = {
  /** One file, feed or CalDAV reply. */
  documentMegabytes: 100,
  folderDepth: 4,
  redirects: 5,
  /** How long a reading call waits for one source before it answers without it. */
  waitSeconds: 20,
  requestSeconds: 120,
  feedSeconds: 300,
  pollSeconds: 30,
} as const;

export const MOST_DOCUMENT_BYTES = LIMITS.documentMegabytes * 1024 * 1024;
