import { type JSONRPCMessage, ProtocolErrorCode, type Transport } from '@modelcontextprotocol/server';
import { LIMITS } from '../limits.ts';
import { BadMessage, MessageBuffer, toMessage } from '../protocol/message.ts';

const NEWLINE = 0x0a;

/** Lines of JSON on stdin and stdout. The SDK's transport answers nothing to a bad line and goes deaf after a long one. */
export class LineTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  readonly #line = new MessageBuffer();
  readonly #write = process.stdout.write.bind(process.stdout);
  readonly #receive: (message: JSONRPCMessage) => void;
  readonly #onEnd: () => void;

  constructor(receive: (message: JSONRPCMessage) => void, onEnd: () => void) {
    this.#receive = receive;
    this.#onEnd = onEnd;
  }

  async start(): Promise<void> {
    // From here on, whatever a handler or a library prints goes to stderr.
    process.stdout.write = (...args: unknown[]): boolean => process.stderr.write(...(args as [string]));
    process.stdout.on('error', this.#onEnd);
    process.stdin.on('error', this.#onEnd);
    process.stdin.on('data', (chunk: Buffer) => this.#read(chunk));
    process.stdin.on('end', () => {
      this.#endLine();
      this.#onEnd();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#write(`${JSON.stringify(message)}\n`);
    if (process.stdout.writableLength > LIMITS.unreadOutputBytes && !process.stdin.isPaused()) {
      process.stdin.pause();
      process.stdout.once('drain', () => process.stdin.resume());
    }
  }

  async close(): Promise<void> {
    process.stdin.pause();
    this.onclose?.();
  }

  #read(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.#line.add(chunk.subarray(start, end));
      this.#endLine();
      start = end + 1;
    }
    if (start < chunk.length) this.#line.add(chunk.subarray(start));
  }

  #endLine(): void {
    try {
      const json = this.#line.take();
      if (Array.isArray(json)) {
        throw new BadMessage(
          ProtocolErrorCode.InvalidRequest,
          'Batches are not supported on stdio. Send one message a line.',
        );
      }
      if (json !== undefined) this.#receive(toMessage(json));
    } catch (error) {
      if (!(error instanceof BadMessage)) throw error;
      void this.send(error.response);
    }
  }
}
