import type { Cursor } from './cursor.ts';

/** For a tool with an `offset` argument. */
export interface OffsetPaging {
  offset: number | undefined;
  /** The place of the first of `items` in the whole list, if the backend has already passed over some. */
  firstIndex?: number;
  /** The backend has more than `items`. */
  hasMore?: boolean;
}

/** For a tool with a `cursor` argument. `items` start at the cursor's position. A long item is given in parts. */
export interface CursorPaging<Item> {
  cursor: Cursor;
  /** From where a load would give this item again, if that is not the cursor's position. Up to 300 of `\w:=+/,.-`. */
  position?(item: Item): string;
  /** Where the backend goes on after `items`, if it does. */
  nextPosition?: string;
  /** A line that says whose the later parts of an item are. */
  label?(item: Item): string | undefined;
}

export interface RestOfText {
  /** A sentence that says how much is left. */
  leftOut: string;
  next: { tool: string; arguments: object };
}

/** For one running text, which must be whole or longer than the budget. It is cut at a line end if it has one. */
export interface TextPaging {
  resume(shown: string): RestOfText;
}

/** The argument that gives the rest of the list. It is empty on the last page. */
export interface NextArguments {
  offset?: number;
  cursor?: string;
}

type Lines<Item> = string[] | ((shown: Item[]) => string[]);

/** A list, or any text in pieces. Core takes the items that fit, marks them, and says where the list goes on. */
export interface PageDefinition<Item, Data = unknown> {
  /** Our own words, above the items. Where there are sections, each gets one. */
  heading?: string | ((shown: Item[]) => string);
  /** Core stops taking them when the reply is full, so a generator loads no more than is needed. */
  items: Iterable<Item> | AsyncIterable<Item>;
  /** How one item reads, on one line or several. By default it is the item itself. */
  format?(item: Item, previous: Item | undefined): string;
  /** Neighbours with the same value share a heading and a marked block. */
  section?(item: Item): unknown;
  /** The items are other people's text. See `untrusted`. */
  untrusted?: 'prose' | 'exact';
  /** Stands before the items and is marked with them, as a table's column names are. */
  header?: string;
  /** Remarks that quote other people. They stand after the items and are marked with them. */
  footer?: Lines<Item>;
  /** Our own words, at the end. */
  notes?: Lines<Item>;
  /** The most items to give, even if more fit. */
  limit?: number;
  /** Without it, what does not fit is only counted. */
  paging?: OffsetPaging | CursorPaging<Item> | TextPaging;
  /** Added to the notice when there is more. */
  advice?: string;
  /** The call that gives the rest, where that is not the same call again: for a resource or a prompt. */
  continuesWith?: { tool: string; arguments: Record<string, unknown> };
  /** Makes an item that is too long alone smaller, by cutting its texts to this many characters. */
  shrink?(item: Item, length: number): Item;
  /** The structured copy, for a tool that declares an `output`. */
  data?(shown: Item[], rest: { next: NextArguments; footer: string[] }): Data;
}

export class Page<Data = unknown> {
  readonly definition: PageDefinition<unknown, Data>;

  constructor(definition: PageDefinition<unknown, Data>) {
    this.definition = definition;
  }
}

export function page<Item, Data = never>(definition: PageDefinition<Item, Data>): Page<Data> {
  return new Page(definition as PageDefinition<unknown, Data>);
}
