export interface HttpSettings {
  host: string;
  port: number;
  publicUrl?: URL;
  oauthIssuer?: string;
  noAuth: boolean;
  fullToken?: string;
  readToken?: string;
  stateless: boolean;
  maxSessions: number;
  sessionIdleSeconds: number;
  drainDelaySeconds: number;
}

/** What the options and variables that every server has come to. */
export interface Settings {
  http?: HttpSettings;
  readOnly: boolean;
  tools?: string[];
  approve: 'risky' | 'all' | 'none';
  approvalPage: 'auto' | 'always' | 'never';
  /** UTF-8 bytes of text in one reply. Without it, the host decides. */
  maxOutput?: number;
  encoding?: string;
  structured: boolean;
  callsPerMinute?: number;
  maxCalls: number;
  callTimeoutSeconds: number;
  audit: boolean;
  stateDir: string;
  /** A Redis URL. Without it, the store is the state folder. */
  storeUrl?: string;
  signingSecret?: string;
}
