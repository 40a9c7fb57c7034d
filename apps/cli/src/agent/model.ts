import { messageOf, Unavailable, z } from '@plugboard/core';
import OpenAI from 'openai';
import type { ChatCompletionFunctionTool, ChatCompletionMessageParam } from 'openai/resources';
import { outboundFetch } from '../outbound-fetch.ts';

export interface Endpoint {
  baseUrl: string;
  name: string;
  apiKey?: string;
}

// The library checks nothing, and compatible endpoints differ: some send text in parts, or arguments as an object.
const parts = z.array(z.object({ text: z.string().default('') }));
const text = z.string().or(parts.transform((all) => all.map((part) => part.text).join('')));
const call = z.looseObject({
  id: z.string(),
  function: z.object({
    name: z.string(),
    arguments: z.unknown().transform((given) => (typeof given === 'string' ? given : JSON.stringify(given ?? {}))),
  }),
});
// Other fields stay, since some models want their reasoning sent back.
const message = z.looseObject({
  content: text.nullish(),
  refusal: z.string().nullish(),
  tool_calls: z.array(call).nullish(),
});
const choice = z.object({ message, finish_reason: z.string().nullish() });
const completion = z.object({ choices: z.tuple([choice], z.unknown()) });

export type Turn = z.infer<typeof choice>;

/** A function that gets the model's next turn. */
export function connectModel(
  { baseUrl, name, apiKey }: Endpoint,
  tools: ChatCompletionFunctionTool[],
): (messages: ChatCompletionMessageParam[]) => Promise<Turn> {
  // The library insists on a key, which a local endpoint does not need.
  const api = new OpenAI({ baseURL: baseUrl, apiKey: apiKey ?? 'none', fetch: outboundFetch });
  return async (messages) => {
    const reply = await api.chat.completions
      .create({ model: name, messages, ...(tools.length > 0 && { tools }) })
      .catch((error: unknown) => {
        throw new Unavailable(
          `The model did not answer: ${messageOf(error)}\nCheck --base-url, --model and OPENAI_API_KEY.`,
        );
      });
    const turn = completion.safeParse(reply).data?.choices[0];
    if (turn) return turn;
    throw new Unavailable('The endpoint sent no chat completion. --base-url usually ends in /v1.');
  };
}
