import type { Sample } from '../../src/index.ts';
import type { Target } from '../servers.ts';

/** What the matrix needs of a client. Each method gives the protocol's result as that client decoded it. */
export interface ConnectedClient {
  listTools(): Promise<unknown>;
  callTool(sample: Sample): Promise<unknown>;
  readResource(uri: string): Promise<unknown>;
  getPrompt(sample: Sample): Promise<unknown>;
  close(): Promise<unknown>;
}

export interface Adapter {
  name: string;
  /** Connects as a host whose person answers every question with `approve()`. */
  connect(target: Target, approve: () => { action: 'accept'; content: { ok: true } }): Promise<ConnectedClient>;
}

export const IDENTITY = { name: 'matrix', version: '1' };

export function stdioOptions({ command: [command = '', ...args], env }: Extract<Target, { command: string[] }>) {
  return { command, args, env, stderr: 'ignore' as const };
}

interface SdkClient {
  listTools(): Promise<unknown>;
  callTool(sample: Sample): Promise<unknown>;
  readResource(params: { uri: string }): Promise<unknown>;
  getPrompt(params: { name: string; arguments?: Record<string, string> }): Promise<unknown>;
  close(): Promise<void>;
}

/** Both lines of the official SDK have these methods. */
export function fromSdkClient(client: SdkClient): ConnectedClient {
  return {
    listTools: () => client.listTools(),
    callTool: (sample) => client.callTool(sample),
    readResource: (uri) => client.readResource({ uri }),
    getPrompt: (sample) => client.getPrompt(sample as never),
    close: () => client.close(),
  };
}
