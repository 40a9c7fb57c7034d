import { LimitExceeded } from '../errors.ts';

/** A whole stream. Past `mostBytes` it stops reading, and throws `LimitExceeded` with `refusal`. */
export async function readAtMost(
  stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  mostBytes: number,
  refusal: string,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > mostBytes) throw new LimitExceeded(refusal);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}
