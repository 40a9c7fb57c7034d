import type { Awaitable } from './content.ts';
import type { Call } from './context.ts';
import type { Prompt } from './prompt.ts';
import type { Resource } from './resource.ts';
import type { Tool } from './tool.ts';

/** A command-line option. With `value`, the placeholder that help shows, it takes a string; without, it is a switch. */
export interface Option {
  help: string;
  value?: string;
  multiple?: true;
}

export type Options = Record<string, Option>;

export type OptionValues<Declared extends Options> = {
  [Name in keyof Declared]: Declared[Name] extends { multiple: true }
    ? string[]
    : Declared[Name] extends { value: string }
      ? string | undefined
      : boolean;
};

export interface CommandLine<Declared extends Options> {
  options: OptionValues<Declared>;
  positionals: string[];
}

/** What `configure` is given. */
export interface Startup<Declared extends Options = Options> extends CommandLine<Declared> {
  /** What `--encoding` names, by its standard name. */
  encoding?: string;
  transport: 'stdio' | 'http';
  /** Holds the audit log. A server keeps its own state in a subfolder. */
  stateDir: string;
  /** Reads `NAME`, or the file that `NAME_FILE` names, and keeps the value out of errors and logs. */
  secret(name: string): string | undefined;
  /** Keeps a secret that came another way, such as a password inside a URL, out of errors and logs. */
  conceal(value: string): void;
  /** Opens on first use, tries again after a failure, and closes when the server stops. */
  backend<Backend>(open: () => Promise<Backend>, close?: (backend: Backend) => unknown): () => Promise<Backend>;
}

type ListOrFactory<Item, Backends> = Item[] | ((backends: Backends) => Item[]);

export interface ServerDefinition<Backends extends object = object, Declared extends Options = Options> {
  /** The name of its command. */
  name: string;
  version: string;
  description: string;
  /** Sent to the model when a client connects. */
  instructions?: string;
  /** The positional arguments as help shows them, such as `[directory…]`. Without it, none are taken. */
  usage?: string;
  options?: Declared;
  /** The environment variables that it reads, each with its help. */
  environment?: Record<string, string>;
  /** Whether its tools reach other people's systems. */
  openWorld?: boolean;
  /** Turns the command line into what handlers need. It runs before `tools/list`, so it opens nothing. */
  configure(startup: Startup<Declared>): Backends;
  /** For `--check`: reaches the backend and says what it found, or throws. */
  check(backends: NoInfer<Backends>): Awaitable<string>;
  /** Text to print instead of serving, when one of the server's own options asks for it. */
  print?(options: NoInfer<OptionValues<Declared>>, backends: NoInfer<Backends>): Awaitable<string | undefined>;
  tools: NoInfer<ListOrFactory<Tool<Call<Backends>>, Backends>>;
  resources?: NoInfer<Resource<Call<Backends>>[]>;
  prompts?: NoInfer<ListOrFactory<Prompt<Call<Backends>>, Backends>>;
}

export function defineServer<Backends extends object, const Declared extends Options = Record<never, Option>>(
  server: ServerDefinition<Backends, Declared>,
): ServerDefinition {
  return server as unknown as ServerDefinition;
}
