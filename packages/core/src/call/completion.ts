import type { CompleteRequestParams, CompleteResult } from '@modelcontextprotocol/server';
import type { Catalog } from '../catalog.ts';
import type { Resource } from '../define/resource.ts';
import { NotFound } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import type { Exchange } from '../exchange.ts';
import { inScope, perform } from './pipeline.ts';

const MOST_VALUES = 100;

function findCompleters(catalog: Catalog, ref: CompleteRequestParams['ref']): Resource['complete'] {
  if (ref.type === 'ref/prompt') return inScope(catalog.prompts, 'prompt', ref.name).prompt.complete;
  const listed = catalog.resources.find(({ resource }) => resource.uri === ref.uri);
  if (!listed) throw new NotFound('There is no such resource template. resources/templates/list shows them.');
  return listed.resource.complete;
}

export function complete(runtime: Runtime, exchange: Exchange, params: CompleteRequestParams): Promise<CompleteResult> {
  const { ref, argument, context } = params;
  const name = ref.type === 'ref/prompt' ? ref.name : ref.uri;
  return perform(runtime, exchange, { method: 'completion/complete', name, arguments: argument }, async ({ call }) => {
    const completers = findCompleters(runtime.catalogs[exchange.caller.scope], ref) ?? {};
    const completer = Object.hasOwn(completers, argument.name) ? completers[argument.name] : undefined;
    const values = (await completer?.(argument.value, call, context?.arguments ?? {})) ?? [];
    return {
      completion: { values: values.slice(0, MOST_VALUES), total: values.length, hasMore: values.length > MOST_VALUES },
    };
  });
}
