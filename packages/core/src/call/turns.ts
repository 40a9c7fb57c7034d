export interface Turn {
  take(...keys: string[]): Promise<void>;
  end(): void;
}

/** Makes changes to the same keys take turns, in the order that they asked. */
export class Turns {
  readonly #lastInLine = new Map<string, Promise<void>>();

  begin(): Turn {
    let leave: (() => void) | undefined;
    return {
      take: async (...keys) => {
        // Joining every line in one step is what rules out deadlock.
        if (leave) throw new Error('takeTurn can be called once in a plan. Pass all the keys together.');
        const ahead = keys.map((key) => this.#lastInLine.get(key));
        const mine = new Promise<void>((resolve) => {
          leave = () => {
            for (const key of keys) if (this.#lastInLine.get(key) === mine) this.#lastInLine.delete(key);
            resolve();
          };
        });
        for (const key of keys) this.#lastInLine.set(key, mine);
        await Promise.all(ahead);
      },
      end: () => leave?.(),
    };
  }
}
