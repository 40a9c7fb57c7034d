/** The limits that no option changes. The adjustable ones are in cli/options.ts. */
export const LIMITS = {
  /** Room for a 10 MB file, even one that triples when written as JSON. */
  messageBytes: 32 * 1024 * 1024,
  usualReplyBytes: 40_000,
  nesting: 64,
  valuesPerMessage: 500_000,
  batchLength: 100,
  /** SDK clients drop a stdio connection on a message over 10 MiB. */
  mediaBytes: 7 * 1024 * 1024,
  /** Before base64 and JSON, which make it about five times as much memory. */
  replyBytesInFlight: 32 * 1024 * 1024,
  requestBytesInFlight: 64 * 1024 * 1024,
  /** Smaller messages never wait for room. */
  smallMessageBytes: 256 * 1024,
  /** On stdio, no more requests are read while the client leaves this much unread. */
  unreadOutputBytes: 32 * 1024 * 1024,
  previewBytes: 100_000,
  approvalSeconds: 600,
  watchedResources: 1000,
  listPage: 100,
  historyBytes: 1024 * 1024 * 1024,
  historyDays: 30,
  /** A change this young leaves a full history only after a person has been told. */
  recentHistoryDays: 7,
} as const;
