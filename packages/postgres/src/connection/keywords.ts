/** Connection parameters, by libpq's names. */
export type Keywords = Record<string, string>;
