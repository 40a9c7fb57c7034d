import type { Content, Reply, ResourceBody } from '../define/content.ts';
import { LimitExceeded } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { cut } from '../text/fit.ts';

const FIRST_WITH_AUDIO = '2025-03-26';
const MEBIBYTE = 1024 * 1024;

function textOf(block: Content): string | undefined {
  if (block.type === 'text') return block.text;
  return block.type === 'resource' && 'text' in block.resource ? block.resource.text : undefined;
}

function base64Of(block: Content): string {
  if (block.type === 'text') return '';
  if (block.type !== 'resource') return block.data;
  return 'blob' in block.resource ? block.resource.blob : '';
}

function withText(block: Content, text: string): Content {
  return block.type === 'resource' ? { ...block, resource: { ...block.resource, text } } : { type: 'text', text };
}

function checkMedia(base64Length: number): void {
  const bytes = Math.floor((base64Length * 3) / 4) - 2;
  if (bytes <= LIMITS.mediaBytes) return;
  const sizes = `${(bytes / MEBIBYTE).toFixed(1)} MiB, over the ${LIMITS.mediaBytes / MEBIBYTE} MiB that one reply can carry`;
  throw new LimitExceeded(`The media is ${sizes}. Use a smaller file.`);
}

export function cutToBudget(text: string, budget: number, alsoOmitted = 0): string {
  const notice = (omitted: number): string =>
    `[Cut by --max-output: ${omitted + alsoOmitted} more characters. Call again for a smaller part.]`;
  return cut(text, budget, notice);
}

function cutBlocks(blocks: Content[], budget: number, total: number): Content[] {
  const roomForNotice = 130;
  let used = 0;
  let isCut = false;
  return blocks.flatMap((block) => {
    const text = textOf(block);
    if (text === undefined) return [block];
    if (isCut) return [];
    const room = budget - used;
    used += text.length;
    if (text.length + roomForNotice <= room) return [block];
    isCut = true;
    return [withText(block, cutToBudget(text, Math.min(room, text.length - 1), total - used))];
  });
}

/** A 2024-11-05 client would reject audio, but can take the same bytes as a resource. */
function forOldestClient(block: Content): Content {
  if (block.type !== 'audio') return block;
  return { type: 'resource', resource: { uri: 'attachment:audio', mimeType: block.mimeType, blob: block.data } };
}

/** A reply as content blocks: its text within the budget, its media whole or refused. */
export function fitReply(reply: Reply, budget: number, revision: string): Content[] {
  if (typeof reply === 'string') return [{ type: 'text', text: cutToBudget(reply, budget) }];
  checkMedia(reply.reduce((sum, block) => sum + base64Of(block).length, 0));
  const total = reply.reduce((sum, block) => sum + (textOf(block)?.length ?? 0), 0);
  const blocks = total > budget ? cutBlocks(reply, budget, total) : reply;
  return revision < FIRST_WITH_AUDIO ? blocks.map(forOldestClient) : blocks;
}

export function fitResource(body: ResourceBody, budget: number): ResourceBody {
  if ('text' in body) return { ...body, text: cutToBudget(body.text, budget) };
  checkMedia(body.blob.length);
  return body;
}

/** Characters of text and of base64. */
export function sizeOf(blocks: Content[]): number {
  return blocks.reduce((sum, block) => sum + (textOf(block) ?? base64Of(block)).length, 0);
}
