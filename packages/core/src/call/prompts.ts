import type { GetPromptResult } from '@modelcontextprotocol/server';
import type { Runtime } from '../runtime.ts';
import { parseArguments } from './arguments.ts';
import { fitReply, measureContent } from './budget.ts';
import type { Exchange } from '../exchange.ts';
import { inScope, perform } from './pipeline.ts';

export function getPrompt(
  runtime: Runtime,
  exchange: Exchange,
  name: string,
  given: Record<string, string> = {},
): Promise<GetPromptResult> {
  return perform(runtime, exchange, { method: 'prompts/get', name, arguments: given }, async ({ call, record }) => {
    const { prompt, schema } = inScope(runtime.catalogs[exchange.caller.scope].prompts, 'prompt', name);
    // Hosts show a form, and send an empty string for a field that was left blank.
    const filled = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== ''));
    const { input } = parseArguments(prompt, schema, filled);
    const { content: blocks } = await fitReply(await prompt.get(input, call), {
      budget: call.budget,
      revision: exchange.revision,
    });
    record.size = measureContent(blocks);
    return { description: prompt.description, messages: blocks.map((content) => ({ role: 'user', content })) };
  });
}
