// Some hosts show three lines of a question and no more.
import stringWidth from 'string-width';
import type { Summary } from '../define/tool.ts';
import { clip, largestFitting } from '../text/fit.ts';

const COLUMNS = 100;
const MOST_LINES = 3;
const SEPARATOR = ' · ';

function fitStart(text: string, columns: number): string {
  // No character is narrower than none, so a text far longer than a line need not be measured whole.
  const start = clip(text, 4 * COLUMNS);
  if (start === text && stringWidth(text) <= columns) return text;
  const length = largestFitting(1, start.length, (tried) => stringWidth(clip(start, tried)) < columns);
  return `${clip(start, length)}…`;
}

/** A path is known by its end, and placed by its start. */
function fitEnds(text: string, columns: number): string {
  if (fitStart(text, columns) === text) return text;
  const start = fitStart(text, Math.floor(columns / 3));
  const ending = (length: number): string => text.slice(-length).replace(/^\p{Cs}/u, '');
  const room = columns - stringWidth(start);
  return start + ending(largestFitting(1, 4 * COLUMNS, (tried) => stringWidth(ending(tried)) <= room));
}

function joinIfFits(first: string, second: string): string | undefined {
  const joined = first + SEPARATOR + second;
  return fitStart(joined, COLUMNS) === joined ? joined : undefined;
}

/** At most three lines of 100 columns. The link is never cut. */
export function layOutSummary({ what, where = '', risk = '' }: Summary, link?: string): string[] {
  const seeAll = link ? `See all: ${link}` : '';
  const [whatLine, whereLine, riskLine] = [fitStart(what, COLUMNS), fitEnds(where, COLUMNS), fitStart(risk, COLUMNS)];
  const apart = [whatLine, whereLine, riskLine, seeAll].filter(Boolean);
  if (apart.length <= MOST_LINES) return apart;

  const whatAndWhere = joinIfFits(what, where);
  if (whatAndWhere) return [whatAndWhere, riskLine, seeAll];
  const riskAndLink = joinIfFits(risk, seeAll);
  if (riskAndLink) return [whatLine, whereLine, riskAndLink];
  return [whatLine, riskLine, fitEnds(where, COLUMNS - seeAll.length - SEPARATOR.length) + SEPARATOR + seeAll];
}
