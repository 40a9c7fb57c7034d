interface Sample {
  name: string;
  arguments?: Record<string, unknown>;
}

/** A server's backend, running on sample data, and what the conformance session should ask of it. */
export interface StartedFixture {
  args?: string[];
  env?: Record<string, string>;
  /** Reading calls that succeed, and give the same answer each time. */
  calls: Sample[];
  /** One call that needs a person's approval, and succeeds with it. */
  write?: Sample;
  /** A reading call whose answer is different once `write` has been applied. */
  witness?: Sample;
  resources: string[];
  prompts: Sample[];
  /** Regular expressions for text that differs from run to run. */
  masks?: string[];
  /** Puts the sample data back, before each session. */
  reset?(): unknown;
  stop?(): unknown;
}

/** The default export of a server's `conformance.ts`. */
export type Fixture = () => StartedFixture | Promise<StartedFixture>;
