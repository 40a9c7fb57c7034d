import type { Launch } from '@plugboard/testkit';

/** One line of the results. */
export interface Figure {
  label: string;
  unit: 'ms' | 'MB' | 'tokens' | 'calls' | 'per s';
  ours: number;
  peer?: { name: string; value: number };
  /** `ratio`: at least this many times better than the peer (0.5 allows twice its cost). `atMost`: a ceiling on ours. */
  target?: { ratio: number } | { atMost: number };
}

export type Report = (figure: Figure) => void;

/** One tool, timed by the sweep. `round` counts up from 0 over both transports, so that a write can pick a fresh target. */
export interface SweepCall {
  tool: string;
  /** Not timed, so it may also prepare the data. */
  input(round: number): Record<string, unknown> | Promise<Record<string, unknown>>;
  /** What the right answer holds. */
  expect: RegExp;
}

/** A server on generated data, with a call for every one of its tools. The first call must be a read. */
export interface Workload {
  server: Launch;
  calls: SweepCall[];
  stop?(): unknown;
}

/** The default export of `servers/NAME/index.ts`. */
export interface Suite {
  /** The figures that compare it with its peers. */
  figures(report: Report): Promise<void>;
  /** `large` is ten times the size that users usually bring. */
  workload(size: 'small' | 'large'): Promise<Workload>;
}
