import type * as z from 'zod';
import type { Awaitable, Reply } from './content.ts';
import type { CallContext } from './context.ts';
import type { Completer } from './resource.ts';

export interface Prompt<Context = CallContext, Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  /** Hosts send every prompt argument as a string. */
  input: Input;
  /** The tools that it relies on or whose data it embeds. It is offered only where all of them are. */
  needs: string[];
  complete?: Record<string, Completer<Context>>;
  /** Each block becomes one message from the user. */
  get(input: z.output<Input>, call: Context): Awaitable<Reply>;
}

export function definePrompt<Input extends z.ZodObject, Context = CallContext>(
  prompt: Prompt<Context, Input>,
): Prompt<Context> {
  return prompt as Prompt<Context>;
}
