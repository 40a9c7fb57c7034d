import type * as z from 'zod';
import type { Awaitable, DataReply, Reply } from './content.ts';
import type { CallContext } from './context.ts';

/** All that some hosts show of a change, so it must stand alone. Core fits it into three lines of 100 columns. */
export interface Summary {
  /** What happens, and to how much: "Delete 14 files (2.1 MB)". */
  what: string;
  /** The path, calendar or repository. If it is too long, it loses its middle. */
  where?: string;
  /** The one thing that could hurt, in 55 columns or fewer: "Emails 4 people". */
  risk?: string;
}

/** A change that has been worked out but not made. */
export interface Plan {
  /** Without one, the first lines of the preview stand in. A function runs only if needed. */
  summary?: Summary | (() => Summary);
  /** What a person approves and `dryRun` returns: the same text for the same world. A function runs only if needed. */
  preview: string | (() => string);
  /** State that the preview does not show, such as a version or a hash. If it changes, the person is asked again. */
  basis?: string;
  /** Raises an undoable tool's effect for this call. */
  effect?: 'risky';
  /** Why a person must approve this call even under `--approve none`. */
  needsPerson?: string;
  apply(): Awaitable<Reply>;
}

interface Described<Input> {
  /** snake_case. */
  name: string;
  description: string;
  input: Input;
}

export interface ReadingTool<
  Context,
  Input extends z.ZodObject = z.ZodObject,
  Data = unknown,
> extends Described<Input> {
  effect: 'read';
  /** The shape sent under `--structured`. `'text'` sends the reply's text as `{ content }`. */
  output?: z.ZodType<Data> | 'text';
  run(input: z.output<Input>, call: Context): Awaitable<Reply<Data> | DataReply<Data>>;
}

export interface WritingTool<Context, Input extends z.ZodObject = z.ZodObject> extends Described<Input> {
  effect: 'undoable' | 'risky';
  output?: 'text';
  /** Changes nothing. It runs again after a person approves. */
  plan(input: z.output<Input>, call: Context): Awaitable<Plan>;
}

export type Tool<Context = CallContext> = ReadingTool<Context> | WritingTool<Context>;

export function defineTool<Input extends z.ZodObject, Context = CallContext, Data = unknown>(
  tool: ReadingTool<Context, Input, Data> | WritingTool<Context, Input>,
): Tool<Context> {
  return tool as Tool<Context>;
}
