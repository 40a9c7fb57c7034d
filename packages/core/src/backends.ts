import { logUnexpected } from './log.ts';

/** Opens backends on first use and closes those that were opened. */
export class Backends {
  readonly #closers: (() => Promise<unknown>)[] = [];

  add<Backend>(open: () => Promise<Backend>, close?: (backend: Backend) => unknown): () => Promise<Backend> {
    let opening: Promise<Backend> | undefined;
    this.#closers.push(async () => opening?.then(close, () => {}));
    return () =>
      (opening ??= open().catch((error: unknown) => {
        opening = undefined;
        throw error;
      }));
  }

  async close(): Promise<void> {
    await Promise.all(this.#closers.map((close) => close().catch(logUnexpected)));
  }
}
