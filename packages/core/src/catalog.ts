import { type Prompt as PromptListing, type Tool as ToolListing, UriTemplate } from '@modelcontextprotocol/server';
import type { Settings } from './settings.ts';
import type { Scope } from './define/context.ts';
import type { Prompt } from './define/prompt.ts';
import type { Resource } from './define/resource.ts';
import type { ServerDefinition } from './define/server.ts';
import type { Tool } from './define/tool.ts';
import { InvalidInput } from './errors.ts';
import { type ObjectSchema, portableSchema } from './define/schema.ts';
import { didYouMean } from './text/words.ts';

export interface CatalogTool {
  tool: Tool;
  schema: ObjectSchema;
  listing: ToolListing;
}

export interface CatalogResource {
  resource: Resource;
  template?: UriTemplate;
}

export interface CatalogPrompt {
  prompt: Prompt;
  schema: ObjectSchema;
  listing: PromptListing;
}

/** All that callers of one scope can see and use. It is built once and shared by every request. */
export interface Catalog {
  tools: Map<string, CatalogTool>;
  resources: CatalogResource[];
  prompts: Map<string, CatalogPrompt>;
}

const TEXT_OUTPUT = { type: 'object', properties: { content: { type: 'string' } }, required: ['content'] };

function listTool(tool: Tool, server: ServerDefinition, { structured }: Settings): CatalogTool {
  const { name, description, effect, output } = tool;
  const schema = portableSchema(tool.input, 'input');
  if (effect !== 'read') schema.properties.dryRun = { type: 'boolean', description: 'Preview only' };
  const hints =
    effect === 'read' ? { readOnlyHint: true } : { readOnlyHint: false, destructiveHint: effect === 'risky' };
  const listing = {
    name,
    description,
    inputSchema: schema,
    ...(structured && output && { outputSchema: output === 'text' ? TEXT_OUTPUT : portableSchema(output, 'output') }),
    annotations: { ...hints, openWorldHint: server.openWorld ?? false },
  };
  return { tool, schema, listing: listing as ToolListing };
}

function listResource(resource: Resource): CatalogResource {
  return { resource, template: UriTemplate.isTemplate(resource.uri) ? new UriTemplate(resource.uri) : undefined };
}

function listPrompt(prompt: Prompt): CatalogPrompt {
  const schema = portableSchema(prompt.input, 'input');
  const listedArguments = Object.entries(schema.properties).map(([name, { description }]) => ({
    name,
    description,
    required: schema.required?.includes(name) ?? false,
  }));
  return {
    prompt,
    schema,
    listing: { name: prompt.name, description: prompt.description, arguments: listedArguments },
  };
}

function checkNames(defined: string[], wanted: string[], source: string): void {
  const unknown = wanted.find((name) => !defined.includes(name));
  if (unknown === undefined) return;
  const hint = didYouMean(unknown, defined);
  throw new InvalidInput(
    `${source} names "${unknown}", which is not a tool.${hint} The tools are: ${defined.join(', ')}.`,
  );
}

export function buildCatalogs(server: ServerDefinition, backends: object, settings: Settings): Record<Scope, Catalog> {
  const resolve = <Item>(available: Item[] | ((backends: object) => Item[]) = []): Item[] =>
    typeof available === 'function' ? available(backends) : available;
  const tools = resolve(server.tools);
  const resources = resolve(server.resources);
  const prompts = resolve(server.prompts);

  const names = tools.map((tool) => tool.name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new InvalidInput(`Two tools are named ${twice}. Rename one.`);
  checkNames(names, settings.tools ?? [], '--tools');
  for (const { name, needs } of [...resources, ...prompts]) checkNames(names, needs, `The "needs" of ${name}`);

  const chosenTools = tools
    .filter(({ name }) => settings.tools?.includes(name) ?? true)
    .map((tool) => listTool(tool, server, settings));
  if (settings.readOnly && settings.tools && chosenTools.every(({ tool }) => tool.effect !== 'read'))
    throw new InvalidInput(
      '--read-only leaves none of the tools in --tools. Name a reading tool, or remove one option.',
    );
  const allResources = resources.map(listResource);
  const allPrompts = prompts.map(listPrompt);

  const catalog = (mayWrite: boolean): Catalog => {
    const available = new Map(
      chosenTools.filter(({ tool }) => mayWrite || tool.effect === 'read').map((one) => [one.tool.name, one]),
    );
    const isCovered = ({ needs }: Resource | Prompt): boolean => needs.every((name) => available.has(name));
    return {
      tools: available,
      resources: allResources.filter(({ resource }) => isCovered(resource)),
      prompts: new Map(allPrompts.filter(({ prompt }) => isCovered(prompt)).map((one) => [one.prompt.name, one])),
    };
  };
  return { full: catalog(!settings.readOnly), read: catalog(false) };
}
