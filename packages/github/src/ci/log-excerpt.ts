import { stripVTControlCharacters } from 'node:util';
import { shorten } from '@plugboard/core';
import type { Line } from '../text/format.ts';

/** A line that matters, with its neighbours. */
type Clue = Line[];

type Rank = 'reported' | 'strong' | 'weak';

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
/** A quick test that spares most lines the slower ones. */
const SUSPECT =
  /err|fail|fatal|panic|exception|traceback|assert|not ok|denied|not found|timed out|killed|fault|undefined ref|[✕✗✖×●]|^E {2}/i;
const STRONG =
  /\bFAIL(?:ED|URE)?\b|Assertion|\bpanic(?:ked)?\b|^Traceback|\berror(?: TS\d|\[E\d| CS\d)|\d:? +(?:fatal )?error\b|^\s*(?:not ok|[✕✗✖×●]) |^E {2}|^(?:fatal|error):|^npm (?:ERR!|error)|^\[ERROR\]|Segmentation fault|undefined reference|out of memory|^Caused by:|^[\w.]+(?:Error|Exception): /;
const WEAK = /(?:error|exception)\b|\b(?:fail(?:ed|ure|ing)|fatal|denied|not found|timed out|killed)\b/i;
const PASSED = /^\s*(?:[✓✔√]|ok\s|PASS\s|--- PASS|=== RUN)|\sPASSED\s+\[|\.\.\. ok$/;
const HARMLESS = /\b0 (?:errors?|failed|failures)\b/;
const LONGEST_LINE = 400;
const LINES_BEFORE_CLUE = 2;
const LINES_AFTER_CLUE = 8;
const TAIL_LINES = 15;
const MOST_SHAPES = 10_000;
const KEPT_AT_EACH_END = 20;

/** A log line without its timestamp, its colours or the earlier states of a progress bar. */
export function cleanLine(raw: string): string {
  const line = raw.replace(TIMESTAMP, '').trimEnd();
  const last = line.slice(line.lastIndexOf('\r') + 1);
  return last.includes('\u001B') ? stripVTControlCharacters(last) : last;
}

function rankLine(text: string): Rank | undefined {
  if (!SUSPECT.test(text)) return undefined;
  if (text.startsWith('##[error]')) return 'reported';
  if (STRONG.test(text)) return 'strong';
  return WEAK.test(text) && !HARMLESS.test(text) ? 'weak' : undefined;
}

/** The first, the last, the second and so on: a cause tends to come first, and a summary last. */
function alternateEnds(clues: Clue[]): Line[][] {
  const remaining = [...clues];
  return clues.map((_, index) => (index % 2 === 0 ? remaining.shift() : remaining.pop()) ?? []);
}

/** Reads a log of any length in constant memory, and keeps the lines that explain its failure. */
export class LogExcerpt {
  lineCount = 0;
  #recent: Line[] = [];
  #clues: Record<Rank, Clue[]> = { reported: [], strong: [], weak: [] };
  #shapes = new Set<string>();
  /** The latest clue, which takes the next few lines too. */
  #growing: Line[] = [];
  #linesToGrow = 0;
  /** The first line of each step that failed. */
  #commands: Line[] = [];
  #currentCommand: Line | undefined;
  /** The lines before the last reported error. */
  #tail: Line[] = [];
  #hasStepFailed = false;
  /** The clues as they stood when the last failed step ended. */
  #settled = structuredClone(this.#clues);

  add(raw: string): void {
    const line = { number: ++this.lineCount, text: shorten(cleanLine(raw), LONGEST_LINE) };
    if (!line.text || line.text === '##[endgroup]' || PASSED.test(line.text)) return;
    const isCleanup = this.#commands.length > 0 && line.text === 'Post job cleanup.';
    if (line.text.startsWith('##[group]Run ') || isCleanup) this.#startStep(line);
    else this.#consider(line);
    this.#recent.push(line);
    if (this.#recent.length > TAIL_LINES) this.#recent.shift();
  }

  /** The most telling lines that fit in `length` characters, in order and numbered. */
  format(length: number): string {
    const { reported, strong, weak } = this.#hasStepFailed || this.#commands.length === 0 ? this.#clues : this.#settled;
    const errors = alternateEnds(reported);
    const causes = alternateEnds(strong);
    const tail = (this.#commands.length > 0 ? this.#tail : this.#recent).toReversed();
    const hints = alternateEnds(weak);
    const byImportance = [
      errors.slice(0, 2),
      causes.slice(0, 2),
      this.#commands,
      tail.slice(0, 5),
      hints.slice(0, causes.length > 0 ? 0 : 4),
      causes,
      errors,
      tail,
      hints.slice(0, 4),
    ];
    const chosen = new Map<number, string>();
    let used = 0;
    for (const { number, text } of byImportance.flat(2)) {
      const row = `${number} ${text.replace('##[group]', '')}`;
      if (chosen.has(number) || used + row.length >= length) continue;
      chosen.set(number, row);
      used += row.length + 1;
    }
    return [...chosen]
      .sort(([a], [b]) => a - b)
      .map(([, row]) => row)
      .join('\n');
  }

  /** Whatever a step that passed has printed is noise. */
  #startStep(command: Line): void {
    const [from, to] = this.#hasStepFailed ? [this.#clues, this.#settled] : [this.#settled, this.#clues];
    for (const rank of ['reported', 'strong', 'weak'] as const) to[rank] = [...from[rank]];
    this.#shapes.clear();
    this.#recent = [];
    this.#currentCommand = command;
    this.#hasStepFailed = false;
    this.#linesToGrow = 0;
  }

  #consider(line: Line): void {
    if (this.#linesToGrow-- > 0) this.#growing.push(line);
    const rank = rankLine(line.text);
    if (!rank) return;
    if (rank === 'reported') {
      if (!this.#hasStepFailed && this.#commands.length < KEPT_AT_EACH_END)
        this.#commands.push(this.#currentCommand ?? line);
      this.#hasStepFailed = true;
      this.#tail = [...this.#recent];
    }
    // Lines that differ only in their numbers are one clue.
    const shape = line.text.replace(/\d+/g, '0');
    if (this.#shapes.has(shape)) return;
    this.#shapes.add(shape);
    if (this.#shapes.size > MOST_SHAPES) this.#shapes.clear();
    const clues = this.#clues[rank];
    const lines = [line, ...(rank === 'reported' ? [] : this.#recent.slice(-LINES_BEFORE_CLUE))];
    clues.push(lines);
    if (clues.length > 2 * KEPT_AT_EACH_END) clues.splice(KEPT_AT_EACH_END, 1);
    if (rank === 'weak' && this.#linesToGrow > 0) return;
    this.#growing = lines;
    this.#linesToGrow = line.text.includes('Process completed with exit code') ? 0 : LINES_AFTER_CLUE;
  }
}
