export const CHECK_NAMES = ['queries', 'locks', 'indexes', 'vacuum', 'wraparound', 'sequences'] as const;

export type CheckName = (typeof CHECK_NAMES)[number];
