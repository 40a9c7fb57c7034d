export type FailureKind = 'invalid' | 'not_found' | 'refused' | 'conflict' | 'unavailable' | 'limit';

/** An expected failure. Its message reaches the model, so it names the cause and the next step. */
export abstract class Failure extends Error {
  abstract readonly kind: FailureKind;
  /** The user's own content, shown after the message. Secrets are removed from the message, but never from this. */
  readonly excerpt?: string;

  constructor(message?: string, options?: ErrorOptions & { excerpt?: string }) {
    super(message, options);
    this.excerpt = options?.excerpt;
  }
}

/** An argument, a setting or a file is wrong. */
export class InvalidInput extends Failure {
  readonly kind = 'invalid';
}

export class NotFound extends Failure {
  readonly kind = 'not_found';
}

/** A guard or a person said no. */
export class Refused extends Failure {
  readonly kind = 'refused';
}

/** Someone else changed it meanwhile. */
export class Conflict extends Failure {
  readonly kind = 'conflict';
}

/** The backend cannot be reached, or failed. */
export class Unavailable extends Failure {
  readonly kind = 'unavailable';
}

/** Past a limit of size, time or rate. */
export class LimitExceeded extends Failure {
  readonly kind = 'limit';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
