import type { ScriptedModel } from '../model/scripted-model.ts';

export interface Surroundings {
  /** The scripted model's address. */
  url: string;
  /** The folder that the host is started in. */
  project: string;
  /** The names of the entries, for a host that must be told to call their tools without a prompt of its own. */
  servers: string[];
}

/** The keys, as tmux names them, that answer a question on the host's own screen. */
export interface Terminal {
  args(prompt: string, surroundings: Surroundings): string[];
  approve: string[];
  decline: string[];
}

/** All that differs between real hosts. Nothing here knows of any one server. */
export interface HostAdapter {
  /** As `plugboard install --host` names it. */
  name: string;
  /** Its npm package, at the version that is tested. */
  package: string;
  bin: string;
  /** Files in a new home folder, before anything is installed. */
  files?(surroundings: Surroundings): Record<string, string>;
  env(surroundings: Surroundings): Record<string, string>;
  /** For a run with nobody at the terminal. */
  args(prompt: string, surroundings: Surroundings): string[];
  /** For a host that can ask a person. */
  terminal?: Terminal;
  /** For a host that keeps tools behind a search. Gives the search's result. */
  searchTools?(model: ScriptedModel, words: string): Promise<string>;
  /** For a host that does not simply offer each tool as a function. */
  callTool?(model: ScriptedModel, server: string, tool: string, input: object): Promise<string>;
}
