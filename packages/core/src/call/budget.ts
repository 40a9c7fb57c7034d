import type { Content, Reply, ResourceBody } from '../define/content.ts';
import { LimitExceeded } from '../errors.ts';
import { findHost } from '../hosts/clients.ts';
import { LIMITS } from '../limits.ts';
import { writeNotice } from '../page/notice.ts';
import { Page } from '../page/page.ts';
import { renderPage } from '../page/render.ts';
import type { Settings } from '../settings.ts';
import { byteLength, cut } from '../text/fit.ts';

const FIRST_WITH_AUDIO = '2025-03-26';
const MEBIBYTE = 1024 * 1024;
/** Enough for `cutToBudget`'s notice and a closing tag. */
const ROOM_FOR_NOTICE = 130;

/** How much text one reply may hold. */
export interface ReplyLimit {
  budget: number;
  mostLines?: number;
}

/** What `--max-output` says, else what this host is known to pass on whole. */
export function chooseReplyLimit({ maxOutput }: Settings, client: string | undefined): ReplyLimit {
  const { bytes = LIMITS.usualReplyBytes, lines } = findHost(client)?.replyLimit ?? {};
  return maxOutput ? { budget: maxOutput } : { budget: bytes, mostLines: lines };
}

function readText(block: Content): string | undefined {
  if (block.type === 'text') return block.text;
  return block.type === 'resource' && 'text' in block.resource ? block.resource.text : undefined;
}

function readBase64(block: Content): string {
  if (block.type === 'text') return '';
  if (block.type !== 'resource') return block.data;
  return 'blob' in block.resource ? block.resource.blob : '';
}

function withText(block: Content, text: string): Content {
  return block.type === 'resource' ? { ...block, resource: { ...block.resource, text } } : { type: 'text', text };
}

function checkMedia(base64Texts: string[]): void {
  const bytes = base64Texts.reduce((sum, text) => sum + Buffer.byteLength(text, 'base64'), 0);
  if (bytes <= LIMITS.mediaBytes) return;
  const sizes = `${(bytes / MEBIBYTE).toFixed(1)} MiB, over the ${LIMITS.mediaBytes / MEBIBYTE} MiB that one reply can carry`;
  throw new LimitExceeded(`The media is ${sizes}. Use a smaller file.`);
}

/** The last resort, for a reply that is not a page and so cannot say where it goes on. */
export function cutToBudget(text: string, budget: number, alsoOmitted = 0): string {
  return cut(text, budget, (omitted) =>
    writeNotice(`Cut by --max-output: ${omitted + alsoOmitted} more characters. Call again for a smaller part.`),
  );
}

/** Keeps all media, and the texts up to the first that has to be cut. */
function cutBlocks(blocks: Content[], budget: number): Content[] {
  const kept: Content[] = [];
  let room = budget;
  for (const [index, block] of blocks.entries()) {
    const text = readText(block) ?? '';
    if (text === '' || byteLength(text) + ROOM_FOR_NOTICE <= room) {
      kept.push(block);
      room -= byteLength(text);
      continue;
    }
    const later = blocks.slice(index + 1);
    const laterLength = later.reduce((sum, one) => sum + (readText(one)?.length ?? 0), 0);
    // Less room than it needs makes sure that this text carries the notice.
    const shortened = cutToBudget(text, Math.min(room, byteLength(text) - 1), laterLength);
    return [...kept, withText(block, shortened), ...later.filter((one) => readText(one) === undefined)];
  }
  return kept;
}

/** A 2024-11-05 client would reject audio, but can take the same bytes as a resource. */
function forOldestClient(block: Content): Content {
  if (block.type !== 'audio') return block;
  return { type: 'resource', resource: { uri: 'attachment:audio', mimeType: block.mimeType, blob: block.data } };
}

/** A reply as content blocks: its text within the budget, its media whole or refused. */
export async function fitReply(
  reply: Reply,
  options: ReplyLimit & { revision: string; isStructured?: boolean },
): Promise<{ content: Content[]; data?: unknown }> {
  const { budget, revision } = options;
  if (typeof reply === 'string') return { content: [{ type: 'text', text: cutToBudget(reply, budget) }] };
  if (reply instanceof Page) {
    const { text, data } = await renderPage(reply, options);
    return { content: [{ type: 'text', text }], data };
  }
  checkMedia(reply.map(readBase64));
  const textBytes = reply.reduce((sum, block) => sum + byteLength(readText(block) ?? ''), 0);
  const blocks = textBytes > budget ? cutBlocks(reply, budget) : reply;
  return { content: revision < FIRST_WITH_AUDIO ? blocks.map(forOldestClient) : blocks };
}

export async function fitResource(body: string | Page | ResourceBody, budget: number): Promise<ResourceBody> {
  if (typeof body === 'string') return { text: cutToBudget(body, budget) };
  if (body instanceof Page) return { text: (await renderPage(body, { budget })).text };
  if ('text' in body) return { ...body, text: cutToBudget(body.text, budget) };
  checkMedia([body.blob]);
  return body;
}

/** Characters of text and of base64, as the audit log counts them. */
export function measureContent(blocks: Content[]): number {
  return blocks.reduce((sum, block) => sum + (readText(block) ?? readBase64(block)).length, 0);
}

/** An image with no text beside it reaches some models as an empty result. */
export function captionMedia(content: Content[]): Content[] {
  const [first] = content;
  if (!first || content.some((block) => block.type === 'text' || readText(block) !== undefined)) return content;
  const types = content.map((block) =>
    block.type === 'resource' ? block.resource.mimeType : 'mimeType' in block && block.mimeType,
  );
  return [...content, { type: 'text', text: `Attached: ${types.map((type) => type || 'a file').join(', ')}` }];
}
