import { Readable } from 'node:stream';
import { streamRequest } from '@plugboard/core';

/** A stream may be quiet while a person decides, or a model thinks. */
const SILENCE_SECONDS = 15 * 60;
const WITHOUT_BODY = new Set([204, 205, 304]);

/** `fetch` on core's client, so that remote servers and models are reached through the user's proxy. */
export async function outboundFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const request = new Request(input, init);
  const { status, headers, chunks, discard } = await streamRequest(new URL(request.url), {
    method: request.method,
    headers: Object.fromEntries(request.headers),
    body: request.body ? await request.text() : undefined,
    signal: init?.signal ?? undefined,
    silenceSeconds: SILENCE_SECONDS,
    redirects: request.redirect === 'follow' ? 5 : 0,
  });
  const pairs = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
  if (WITHOUT_BODY.has(status)) discard();
  const body = WITHOUT_BODY.has(status) ? null : (Readable.toWeb(Readable.from(chunks)) as ReadableStream);
  return new Response(body, { status, headers: pairs });
}
