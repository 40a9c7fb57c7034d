import type {
  Client,
  Implementation,
  Prompt,
  Resource,
  ResourceTemplateType,
  Tool,
} from '@modelcontextprotocol/client';
import { columns, messageOf, oneLine, redact } from '@plugboard/core';
import { withClients } from '../clients.ts';
import { CLIENT_OPTIONS, defineCommand } from '../command.ts';
import { print, printJson } from '../terminal.ts';

interface Listing {
  serverInfo?: Implementation;
  tools: Tool[];
  resources: Resource[];
  resourceTemplates: ResourceTemplateType[];
  prompts: Prompt[];
}

async function listEverything(client: Client): Promise<Listing> {
  const capabilities = client.getServerCapabilities() ?? {};
  const [tools, resources, templates, prompts] = await Promise.all([
    capabilities.tools && client.listTools(),
    capabilities.resources && client.listResources(),
    // Templates are optional within the capability.
    capabilities.resources && client.listResourceTemplates().catch(() => undefined),
    capabilities.prompts && client.listPrompts(),
  ]);
  return {
    serverInfo: client.getServerVersion(),
    tools: tools?.tools ?? [],
    resources: resources?.resources ?? [],
    resourceTemplates: templates?.resourceTemplates ?? [],
    prompts: prompts?.prompts ?? [],
  };
}

const brief = (description = ''): string => oneLine(description, 110);

function toolLines({ name, description, inputSchema: { properties = {}, required = [] }, annotations }: Tool): string {
  const names = Object.keys(properties).map((argument) => (required.includes(argument) ? argument : `${argument}?`));
  return `  ${name}(${names.join(', ')})${annotations?.readOnlyHint ? '' : '  [may write]'}\n      ${brief(description)}`;
}

function describe(name: string, { serverInfo, tools, resources, resourceTemplates, prompts }: Listing): string {
  const others: [string, string][] = [
    ...resources.map(({ uri, description }): [string, string] => [`resource ${uri}`, brief(description)]),
    ...resourceTemplates.map(({ uriTemplate, description }): [string, string] => [
      `resource ${uriTemplate}`,
      brief(description),
    ]),
    ...prompts.map((prompt): [string, string] => [
      `prompt ${prompt.name}(${prompt.arguments?.map((one) => one.name).join(', ') ?? ''})`,
      brief(prompt.description),
    ]),
  ];
  return [
    `${name} (${serverInfo?.name} ${serverInfo?.version})`,
    ...tools.map(toolLines),
    ...(others.length > 0 ? [columns(others)] : []),
  ].join('\n');
}

export const list = defineCommand({
  usage: '[SERVER…]',
  description: 'Show the tools, resources and prompts of each server',
  options: CLIENT_OPTIONS,
  run: (given, options) =>
    withClients(given, options, async (clients) => {
      for (const name of given) clients.servers.entry(name);
      const results = await Promise.all(
        (given.length > 0 ? given : clients.servers.names).map(async (name) => {
          const found = await clients
            .use(name, listEverything)
            .catch((error: unknown) => ({ error: redact(messageOf(error)) }));
          return [name, found] as const;
        }),
      );
      const blocks = results.map(([name, found]) =>
        'error' in found ? `${name}\n  ${found.error}` : describe(name, found),
      );
      if (options.json) printJson(Object.fromEntries(results));
      else print(blocks.join('\n\n') || `${clients.servers.path} lists no server.`);
      return results.every(([, found]) => !('error' in found));
    }),
});
