import type { Options } from '../define/server.ts';
import { LIMITS } from '../limits.ts';

export const DEFAULTS = {
  'max-calls': 512,
  'call-timeout': 120,
  'max-sessions': 1000,
  'session-idle': 1800,
  'drain-delay': 0,
} as const;

export const COMMON_OPTIONS = {
  http: { value: '[HOST:]PORT', help: 'Serve Streamable HTTP at /mcp instead of stdio. HOST defaults to 127.0.0.1' },
  'read-only': { help: 'Neither list nor run tools that write' },
  tools: { value: 'A,B', multiple: true, help: 'Offer only these tools' },
  approve: { value: 'risky|all|none', help: 'Which writes a person must approve (default risky)' },
  'approval-page': {
    value: 'auto|always|never',
    help: 'Ask in the browser; auto, the default, does so where the host cannot ask',
  },
  'max-output': {
    value: 'N',
    help: `UTF-8 bytes of text in one reply (default ${LIMITS.usualReplyBytes}, or less for a host that takes less)`,
  },
  encoding: { value: 'NAME', help: 'The encoding of text that has no byte-order mark (default utf-8)' },
  structured: { help: 'Also declare outputSchema and send structuredContent, for programs' },
  'public-url': { value: 'URL', help: 'The address of /mcp behind a proxy, for Host checks and the OAuth audience' },
  'oauth-issuer': { value: 'URL', help: 'Accept JWT access tokens from this issuer' },
  'no-auth': { help: 'Serve HTTP without a token, on loopback only' },
  stateless: { help: 'Keep no sessions for 2025-era HTTP clients, which then cannot be asked to approve' },
  rate: { value: 'N', help: 'Calls a minute for each caller (default unlimited)' },
  'max-calls': { value: 'N', help: `Calls in flight (default ${DEFAULTS['max-calls']})` },
  'call-timeout': { value: 'SECONDS', help: `Time for one call (default ${DEFAULTS['call-timeout']})` },
  'max-sessions': { value: 'N', help: `HTTP sessions (default ${DEFAULTS['max-sessions']})` },
  'session-idle': {
    value: 'SECONDS',
    help: `Idle time that ends an HTTP session (default ${DEFAULTS['session-idle']})`,
  },
  'drain-delay': { value: 'SECONDS', help: 'After SIGTERM, go on serving this long with /readyz failing (default 0)' },
  'no-audit': { help: 'Keep no audit log' },
  check: { help: 'Show the settings and tools, reach the backend, and exit' },
  version: { help: 'Print the version' },
  help: { help: 'Print this help' },
} as const satisfies Options;

export const COMMON_ENVIRONMENT = {
  PLUGBOARD_TOKEN: 'Bearer token with full scope. With no token set, one is made and printed',
  PLUGBOARD_READ_TOKEN: 'Bearer token with read-only scope',
  PLUGBOARD_SECRET: 'Key that signs approvals, shared by replicas',
  PLUGBOARD_STORE: 'A redis:// URL for the locks, approvals and rates that replicas share (default: the state folder)',
  PLUGBOARD_STATE_DIR: 'Folder for the audit log, undo history and the default store',
  BROWSER: "The program that opens approval pages (default: the system's), or none",
  HTTPS_PROXY: 'The proxy for outbound requests, with HTTP_PROXY and NO_PROXY, as curl reads them',
};
