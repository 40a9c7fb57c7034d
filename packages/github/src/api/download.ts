import { Failure, isLoopback, LimitExceeded, Refused, shorten, Unavailable } from '@plugboard/core';
import { brokenOff, exchange } from './http.ts';

const LARGEST_LOG = 1024 ** 3;
const LONGEST_LINE = 100_000;

/** Streams a log from the storage host that GitHub named. That host never gets the token. */
export async function downloadLines(
  url: URL,
  api: URL,
  signal: AbortSignal,
  onLine: (line: string) => void,
): Promise<void> {
  const isAllowed = isLoopback(url.hostname) ? isLoopback(api.hostname) : url.protocol === 'https:';
  if (!isAllowed)
    throw new Refused(`GitHub offers the log at ${url.origin}, which is not a safe address. Read it on the web.`);
  let partial = '';
  let size = 0;
  try {
    const { status, chunks } = await exchange(url, { signal });
    if (status !== 200) throw new Unavailable(`The log's host answered ${status}. The job may still be running.`);
    const decoder = new TextDecoder();
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > LARGEST_LOG) throw new LimitExceeded('The log is over 1 GiB. Download it from the web page.');
      const lines = (partial + decoder.decode(chunk, { stream: true }))
        .split('\n')
        .map((line) => shorten(line, LONGEST_LINE));
      partial = lines.pop() ?? '';
      lines.forEach((line) => onLine(line));
    }
  } catch (error) {
    throw error instanceof Failure ? error : brokenOff(url, error);
  }
  if (partial) onLine(partial);
}
