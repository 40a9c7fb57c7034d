import { isLoopback, LimitExceeded, Refused, shorten, streamRequest, Unavailable } from '@plugboard/core';
import { nameSilentHost } from './failures.ts';

const LARGEST_LOG = 1024 ** 3;
const LONGEST_LINE = 100_000;

export type OnLine = (line: string) => void;

export async function splitLines(chunks: AsyncIterable<Buffer> | Buffer[], onLine: OnLine): Promise<void> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for await (const chunk of chunks) {
    const text = unfinished + decoder.decode(chunk, { stream: true });
    const lines = text.split('\n').map((line) => shorten(line, LONGEST_LINE));
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  }
  if (unfinished) onLine(unfinished);
}

/** Streams a log from the storage host that GitHub named. That host never gets the token. */
export async function downloadLog(url: URL, api: URL, signal: AbortSignal, onLine: OnLine): Promise<void> {
  const isSafe = isLoopback(url.hostname) ? isLoopback(api.hostname) : url.protocol === 'https:';
  if (!isSafe) {
    throw new Refused(`GitHub offers the log at ${url.origin}, which is not a safe address. Read it on the web.`);
  }
  try {
    const { status, chunks, discard } = await streamRequest(url, { signal, mostBytes: LARGEST_LOG });
    if (status === 200) return await splitLines(chunks, onLine);
    discard();
    throw new Unavailable(`The log's host answered ${status}. The job may still be running.`);
  } catch (error) {
    if (error instanceof LimitExceeded)
      throw new LimitExceeded('The log is over 1 GiB. Download it from the web page.');
    throw nameSilentHost(error, url);
  }
}
