import { type ReadResourceResult, type ResourceTemplateType } from '@modelcontextprotocol/server';
import type { Catalog } from '../catalog.ts';
import type { Address, ListedResource, Resource } from '../define/resource.ts';
import { InvalidInput, NotFound } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import { shorten } from '../text/fit.ts';
import { fitResource } from './budget.ts';
import type { Exchange } from '../exchange.ts';
import { perform } from './pipeline.ts';
import type { OnChange } from '../watches.ts';

const LONGEST_URI = 8192;

function decode(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    throw new InvalidInput(`"${shorten(value, 100)}" is not valid in a URI. Write a percent sign as %25.`);
  }
}

function locate({ resources }: Catalog, uri: string): { resource: Resource; address: Address } {
  if (uri.length > LONGEST_URI) throw new InvalidInput(`A resource's URI can hold ${LONGEST_URI} characters at most.`);
  const fixed = resources.find(({ resource, template }) => !template && resource.uri === uri);
  if (fixed) return { resource: fixed.resource, address: { uri } };
  for (const { resource, template } of resources) {
    const variables = template?.match(uri);
    if (!variables) continue;
    const decoded = Object.entries(variables).map(([name, value]) => [name, decode(String(value))]);
    return { resource, address: { ...Object.fromEntries(decoded), uri } };
  }
  const forms = resources.map(({ resource }) => resource.uri).join(', ') || 'none';
  throw new NotFound(`There is no resource at ${shorten(uri, 200)}. This server has: ${forms}.`);
}

export function listTemplates({ resources }: Catalog): ResourceTemplateType[] {
  return resources
    .filter(({ template }) => template)
    .map(({ resource: { uri, name, description, mimeType } }) => ({ uriTemplate: uri, name, description, mimeType }));
}

export function listResources(runtime: Runtime, exchange: Exchange): Promise<ListedResource[]> {
  return perform(runtime, exchange, { method: 'resources/list' }, async ({ call }) => {
    const lists = runtime.catalogs[exchange.caller.scope].resources.map(({ resource, template }) => {
      const { uri, name, description, mimeType } = resource;
      return template ? (resource.list?.(call) ?? []) : [{ uri, name, description, mimeType }];
    });
    return (await Promise.all(lists)).flat();
  });
}

export function readResource(runtime: Runtime, exchange: Exchange, uri: string): Promise<ReadResourceResult> {
  return perform(runtime, exchange, { method: 'resources/read', name: uri }, async ({ call, record }) => {
    const { resource, address } = locate(runtime.catalogs[exchange.caller.scope], uri);
    const body = await fitResource(await resource.read(address, call), call.budget);
    record.size = ('text' in body ? body.text : body.blob).length;
    const usualType = 'text' in body ? 'text/plain' : 'application/octet-stream';
    return { contents: [{ uri, ...body, mimeType: body.mimeType ?? resource.mimeType ?? usualType }] };
  });
}

/** Resolves with the way to unsubscribe. A resource with no `watch` can be subscribed to, and never reports a change. */
export function subscribe(runtime: Runtime, exchange: Exchange, uri: string, onChange: OnChange): Promise<() => void> {
  return perform(runtime, exchange, { method: 'resources/subscribe', name: uri }, async ({ call }) => {
    const { resource, address } = locate(runtime.catalogs[exchange.caller.scope], uri);
    const leave = await runtime.watches.join(
      uri,
      onChange,
      (changed) => resource.watch?.(address, call, changed) ?? (() => {}),
    );
    if (call.signal.aborted) leave();
    return leave;
  });
}
