import type { Page } from '../page/page.ts';
import type { Awaitable, ResourceBody } from './content.ts';
import type { CallContext } from './context.ts';

/** Suggests values for one argument, given what was typed and the arguments already chosen. */
export type Completer<Context> = (typed: string, call: Context, chosen: Record<string, string>) => Awaitable<string[]>;

type Variables<Template extends string> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${'+' | '#' | '/' | '?' | '&'}${infer Bare}` ? Bare : Name) | Variables<Rest>
  : never;

/** The URI that was asked for, and its template's variables, percent-decoded. */
export type Address<Template extends string = string> = Record<Variables<Template> | 'uri', string>;

export interface ListedResource {
  uri: string;
  name: string;
  description?: string;
  mimeType?: string;
}

export interface Resource<Context = CallContext, Template extends string = string> {
  name: string;
  description: string;
  /** A fixed URI, or an RFC 6570 template such as `orders://{id}` or `file:///{+path}`. */
  uri: Template;
  mimeType?: string;
  /** The tools that give the same data. It is offered only where all of them are. */
  needs: string[];
  read(address: Address<Template>, call: Context): Awaitable<string | Page | ResourceBody>;
  /** Instances of a template, for `resources/list`. Core pages them. */
  list?(call: Context): Awaitable<ListedResource[]>;
  complete?: Record<string, Completer<Context>>;
  /** Starts watching and returns the way to stop. Subscribers to one URI share a watch. */
  watch?(address: Address<Template>, call: Context, changed: () => void): Awaitable<() => unknown>;
}

export function defineResource<const Template extends string, Context = CallContext>(
  resource: Resource<Context, Template>,
): Resource<Context> {
  return resource as Resource<Context>;
}
