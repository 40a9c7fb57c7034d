import type { Client } from '@modelcontextprotocol/client';

/** Tokens in o200k. The vocabulary is large, so it is loaded only when asked for. */
export async function countTokens(text: string): Promise<number> {
  const { encode } = await import('gpt-tokenizer/encoding/o200k_base');
  return encode(text, { disallowedSpecial: new Set() }).length;
}

/** The cost of a server's names, descriptions and input schemas, as JSON. */
export async function toolListTokens(client: Client): Promise<number> {
  const { tools } = await client.listTools();
  return countTokens(
    JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
  );
}
