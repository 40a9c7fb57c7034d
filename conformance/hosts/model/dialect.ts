// oxlint-disable-next-line typescript/no-explicit-any
export type Json = any;

/** What the model does next: calls a function, or ends its turn with a text. */
export type Move = { id: string; name: string; namespace?: string; input: object } | { text: string };

/** One provider's streaming API, as far as a host needs it. */
export interface Dialect {
  path: RegExp;
  /** The functions that a request offers. */
  listFunctions(request: Json): { name: string; namespace?: string }[];
  /** What the model is told of the call with this id, if the request holds that. */
  findResult(request: Json, id: string): string | undefined;
  /** The server-sent events of a reply. One with a `type` is sent under that name. */
  stream(move: Move): Json[];
}

/** A string, or a list of parts of which some are text. */
export function joinText(content: Json): string {
  return typeof content === 'string' ? content : content.map((part: Json) => part.text ?? '').join('\n');
}
