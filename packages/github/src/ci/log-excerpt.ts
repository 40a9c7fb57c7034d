import { stripVTControlCharacters } from 'node:util';
import { shorten } from '@plugboard/core';

interface Line {
  number: number;
  text: string;
}

/** A line that matters, with its neighbours. */
type Clue = Line[];

type Rank = 'reported' | 'strong' | 'weak';

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const SUSPECT =
  /err|fail|fatal|panic|exception|traceback|assert|not ok|denied|not found|timed out|killed|fault|undefined ref|[✕✗✖×●]|^E {2}/i;
const STRONG =
  /\bFAIL(?:ED|URE)?\b|Assertion|\bpanic(?:ked)?\b|^Traceback|\berror(?: TS\d|\[E\d| CS\d)|\d:? +(?:fatal )?error\b|^\s*(?:not ok|[✕✗✖×●]) |^E {2}|^(?:fatal|error):|^npm (?:ERR!|error)|^\[ERROR\]|Segmentation fault|undefined reference|out of memory|^Caused by:|^[\w.]+(?:Error|Exception): /;
const WEAK = /(?:error|exception)\b|\b(?:fail(?:ed|ure|ing)|fatal|denied|not found|timed out|killed)\b/i;
const PASSED = /^\s*(?:[✓✔√]|ok\s|PASS\s|--- PASS|=== RUN)|\sPASSED\s+\[|\.\.\. ok$/;
const HARMLESS = /\b0 (?:errors?|failed|failures)\b/;
const LONGEST_LINE = 400;
const [BEFORE, AFTER, TAIL] = [2, 8, 15];
const KEPT_AT_EACH_END = 20;

/** A log line without its timestamp, its colours or the earlier states of a progress bar. */
export function cleanLine(raw: string): string {
  const line = raw.replace(TIMESTAMP, '').trimEnd();
  const last = line.slice(line.lastIndexOf('\r') + 1);
  return last.includes('\u001B') ? stripVTControlCharacters(last) : last;
}

function rankOf(text: string): Rank | undefined {
  if (!SUSPECT.test(text)) return undefined;
  if (text.startsWith('##[error]')) return 'reported';
  if (STRONG.test(text)) return 'strong';
  return WEAK.test(text) && !HARMLESS.test(text) ? 'weak' : undefined;
}

/** The first, the last, the second and so on: a cause tends to come first, and a summary last. */
function fromBothEnds(clues: Clue[]): Line[][] {
  return clues.map((_, index) => clues.at(index % 2 ? -(index + 1) / 2 : index / 2) ?? []);
}

/** Reads a log of any length in constant memory, and keeps the lines that explain its failure. */
export class LogExcerpt {
  lineCount = 0;
  #recent: Line[] = [];
  #clues: Record<Rank, Clue[]> = { reported: [], strong: [], weak: [] };
  #shapes = new Set<string>();
  #growing: Line[] = [];
  #linesToGrow = 0;
  #commands: Line[] = [];
  #command: Line | undefined;
  #tail: Line[] = [];
  #hasStepFailed = false;
  /** The clues as they stood when the last failed step ended. */
  #settled = structuredClone(this.#clues);

  add(raw: string): void {
    const line = { number: ++this.lineCount, text: shorten(cleanLine(raw), LONGEST_LINE) };
    if (!line.text || line.text === '##[endgroup]' || PASSED.test(line.text)) return;
    if (line.text.startsWith('##[group]Run ') || (this.#commands.length > 0 && line.text === 'Post job cleanup.'))
      this.#startStep(line);
    else this.#consider(line);
    if (this.#recent.push(line) > TAIL) this.#recent.shift();
  }

  /** The most telling lines that fit in `room` characters, in order and numbered. */
  text(room: number): string {
    const { reported, strong, weak } = this.#hasStepFailed || this.#commands.length === 0 ? this.#clues : this.#settled;
    const [errors, causes] = [fromBothEnds(reported), fromBothEnds(strong)];
    const tail = (this.#commands.length > 0 ? this.#tail : this.#recent).toReversed();
    const hints = fromBothEnds(weak);
    const wanted = [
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
    for (const { number, text } of wanted.flat(2)) {
      const row = `${number} ${text.replace('##[group]', '')}`;
      if (chosen.has(number) || used + row.length >= room) continue;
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
    this.#command = command;
    this.#hasStepFailed = false;
    this.#linesToGrow = 0;
  }

  #consider(line: Line): void {
    if (this.#linesToGrow-- > 0) this.#growing.push(line);
    const rank = rankOf(line.text);
    if (!rank) return;
    if (rank === 'reported') {
      if (!this.#hasStepFailed && this.#commands.length < KEPT_AT_EACH_END) this.#commands.push(this.#command ?? line);
      this.#hasStepFailed = true;
      this.#tail = [...this.#recent];
    }
    // Lines that differ only in their numbers are one clue.
    const shape = line.text.replace(/\d+/g, '0');
    if (this.#shapes.has(shape)) return;
    if (this.#shapes.add(shape).size > 10_000) this.#shapes.clear();
    const clues = this.#clues[rank];
    const lines = [line, ...(rank === 'reported' ? [] : this.#recent.slice(-BEFORE))];
    if (clues.push(lines) > 2 * KEPT_AT_EACH_END) clues.splice(KEPT_AT_EACH_END, 1);
    if (rank === 'weak' && this.#linesToGrow > 0) return;
    this.#growing = lines;
    this.#linesToGrow = line.text.includes('Process completed with exit code') ? 0 : AFTER;
  }
}
