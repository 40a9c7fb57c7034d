import type { Ending, Exchange } from '../transcript.ts';

export interface Outgoing {
  text?: string;
  /** For HTTP. An undefined value takes a header away. */
  headers?: Record<string, string | undefined>;
  httpMethod?: string;
  path?: string;
}

/** What a wire reports. */
export interface Receiver {
  /** Counts output against the flood limit. False means stop reading. */
  admit(bytes: number): boolean;
  /** One line or event. Over HTTP the wire knows which exchange it belongs to. */
  text(text: string, exchange?: Exchange): void;
  /** Output that is not UTF-8, as far as it can be read. */
  misencoded(text: string): void;
  /** The server is gone. */
  lost(reason: string): void;
}

/** Moves bytes, and knows nothing of the protocol. */
export interface Wire {
  /** Over HTTP it resolves when the response ends, and `signal` drops the request. */
  send(outgoing: Outgoing, exchange: Exchange | undefined, signal: AbortSignal): Promise<void>;
  close(): Promise<Ending | undefined>;
}

export function lowerCased(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}
