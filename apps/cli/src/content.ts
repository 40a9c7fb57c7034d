import type {
  BlobResourceContents,
  CallToolResult,
  ContentBlock,
  TextResourceContents,
} from '@modelcontextprotocol/client';

function binary(mimeType: string | undefined, base64: string): string {
  return `[${mimeType ?? 'binary'}, ${Buffer.byteLength(base64, 'base64')} bytes]`;
}

export function resourceText(resource: TextResourceContents | BlobResourceContents): string {
  return 'text' in resource ? resource.text : binary(resource.mimeType, resource.blob);
}

export function blockText(block: ContentBlock): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource') return resourceText(block.resource);
  return block.type === 'resource_link' ? `[link to ${block.uri}]` : binary(block.mimeType, block.data);
}

export function resultText({ content, structuredContent }: CallToolResult): string {
  return content.length === 0 && structuredContent !== undefined
    ? JSON.stringify(structuredContent)
    : content.map(blockText).join('\n');
}
