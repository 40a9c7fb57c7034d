// Chooses how much of a page one reply holds. Following the notices gives every item once, at any budget.
import { LimitExceeded } from '../errors.ts';
import { byteLength, clip, largestFitting, shorten } from '../text/fit.ts';
import { linesBefore } from '../text/lines.ts';
import { type Candidates, formatItem, gatherCandidates, isByCursor, isRunningText } from './candidates.ts';
import { layOut, type RenderedPage, type Selection } from './layout.ts';
import type { Page, PageDefinition } from './page.ts';

export interface RenderOptions {
  /** UTF-8 bytes, for the text and for the structured copy alike. */
  budget: number;
  mostLines?: number;
  isStructured?: boolean;
}

class Fitter<Item, Data> {
  readonly #page: PageDefinition<Item, Data>;
  readonly #candidates: Candidates<Item>;
  readonly #options: RenderOptions;

  constructor(page: PageDefinition<Item, Data>, candidates: Candidates<Item>, options: RenderOptions) {
    this.#page = page;
    this.#candidates = candidates;
    this.#options = options;
  }

  fit(): RenderedPage<Data> | undefined {
    const { list } = this.#candidates;
    const { paging, limit = Infinity, data, shrink } = this.#page;
    const most = Math.min(list.length, limit);
    const all = this.#tryLayout({ wholeCount: most });
    if (all || most === 0) return all;

    const wholeCount = largestFitting(1, most - 1, (count) => this.#tryLayout({ wholeCount: count }) !== undefined);
    if (isRunningText(paging)) return this.#splitNext(0);
    // The structured copy has whole items only.
    const canSplit = isByCursor(paging) && !shrink && !(data && this.#options.isStructured);
    const nextIsLong = byteLength(list[wholeCount]?.text ?? '') > this.#options.budget / 2;
    const split = canSplit && (wholeCount === 0 || nextIsLong) ? this.#splitNext(wholeCount) : undefined;
    if (split) return split;
    return wholeCount > 0 ? this.#tryLayout({ wholeCount }) : this.#shrinkFirst();
  }

  /** Adds as much of the next item as fits: whole lines, or part of a line if the reply would hold nothing else. */
  #splitNext(wholeCount: number): RenderedPage<Data> | undefined {
    const text = this.#candidates.list[wholeCount]?.text ?? '';
    const longest = Math.min(text.length - 1, this.#options.budget);
    const withPart = (partOfNext: string) => (partOfNext ? this.#tryLayout({ wholeCount, partOfNext }) : undefined);
    const length = largestFitting(2, longest, (tried) => withPart(clip(text, tried)) !== undefined);
    const start = clip(text, length);
    const wholeLines = start.slice(0, start.lastIndexOf('\n') + 1);
    return withPart(wholeLines) ?? (wholeCount === 0 ? withPart(start) : undefined);
  }

  #shrinkFirst(): RenderedPage<Data> | undefined {
    const [first, ...others] = this.#candidates.list;
    if (!first) return undefined;
    const withLength = (length: number): RenderedPage<Data> | undefined => {
      const item = this.#page.shrink?.(first.item, length) ?? first.item;
      const text = this.#page.shrink ? formatItem(this.#page, item, undefined) : shorten(first.text, length);
      return this.#tryLayout({ wholeCount: 1 }, { ...this.#candidates, list: [{ ...first, item, text }, ...others] });
    };
    const length = largestFitting(1, this.#options.budget, (tried) => withLength(tried) !== undefined);
    return withLength(length);
  }

  #tryLayout(selection: Selection, candidates = this.#candidates): RenderedPage<Data> | undefined {
    const { budget, mostLines } = this.#options;
    const rendered = layOut(this.#page, candidates, selection, this.#options);
    if (mostLines && linesBefore(rendered.text) >= mostLines) return undefined;
    const fits = byteLength(rendered.text) <= budget && byteLength(JSON.stringify(rendered.data) ?? '') <= budget;
    return fits ? rendered : undefined;
  }
}

export async function renderPage<Data>(
  { definition }: Page<Data>,
  options: RenderOptions,
): Promise<RenderedPage<Data>> {
  const rendered = new Fitter(definition, await gatherCandidates(definition, options.budget), options).fit();
  if (rendered) return rendered;
  throw new LimitExceeded(
    `Not even one item fits in ${options.budget} bytes. Ask for fewer columns or fields, or have --max-output raised.`,
  );
}
