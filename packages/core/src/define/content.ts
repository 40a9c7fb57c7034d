import type { Page } from '../page/page.ts';

/** A resource's body. `blob` is base64. */
export type ResourceBody = { text: string; mimeType?: string } | { blob: string; mimeType?: string };

/** One block of a reply. `data` is base64. */
export type Content =
  | { type: 'text'; text: string }
  | { type: 'image'; data: string; mimeType: string }
  | { type: 'audio'; data: string; mimeType: string }
  | { type: 'resource'; resource: ResourceBody & { uri: string } };

export type Reply<Data = unknown> = string | Content[] | Page<Data>;

/** Models get the rendered text. With `--structured`, programs also get the data, so each must be whole alone. */
export interface DataReply<Data> {
  data: Data;
  render(data: Data): string;
}

export type Awaitable<Value> = Value | Promise<Value>;
