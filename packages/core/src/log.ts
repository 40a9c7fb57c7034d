import { redact } from './secrets/redact.ts';

/** Tells the operator. It goes to stderr, since stdout belongs to the protocol. */
export function log(message: string): void {
  process.stderr.write(`${redact(message)}\n`);
}

export function logUnexpected(error: unknown): void {
  log(`Unexpected error: ${error instanceof Error ? error.stack : String(error)}`);
}
