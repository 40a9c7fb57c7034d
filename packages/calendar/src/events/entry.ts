// Most events happen once, far from the days asked for. They are checked when a file is loaded, and read when needed.
import { Component, linesNamed, type Property, unfolded } from '../ical/component.ts';
import { readStamp, type Zones } from '../ical/stamp.ts';
import { textOf } from '../ical/text.ts';
import { InvalidInput } from '@plugboard/core';
import { type Part, readPart } from './part.ts';
import { MARGIN, Series } from './series.ts';

/** Where a component lies in the text. */
export interface Block {
  from: number;
  to: number;
}

/** A series in a document, and where each of its parts lies. */
export interface Entry extends Pick<Series, 'uid' | 'earliest' | 'latest'> {
  readonly series: Series;
  readonly blocks: Block[];
}

/** Common or long lines that have no bearing on an agenda. */
const UNNEEDED = linesNamed('DESCRIPTION', 'DTSTAMP', 'CREATED', 'LAST-MODIFIED', 'ORGANIZER', 'ATTACH', 'X-ALT-DESC');

const VALUE = String.raw`[^\r\n]*(?:\r?\n[ \t][^\r\n]*)*`;
const linesBut = (names: string): string => String.raw`(?:(?!(?:${names})[;:])[A-Z][A-Z\d-]*[;:]${VALUE}\r?\n)*`;
const UNTIMED = linesBut('BEGIN|END|UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXRULE|EXDATE|RECURRENCE-ID');
const NEEDED = String.raw`(UID|DTSTART|DTEND)((?:;[A-Z]+=(?:"[^"\r\n]*"|[^":;\r\n]*))*):(${VALUE})\r?\n`;
const ALARMS = String.raw`(?:BEGIN:VALARM\r?\n${linesBut('BEGIN|END')}END:VALARM\r?\n${UNTIMED})*`;
/** A tidy event with one UID, start and end, in any order, and nothing else that could fail to be read. */
const ONE_OFF = new RegExp(String.raw`^BEGIN:VEVENT\r?\n${(UNTIMED + NEEDED).repeat(3)}${UNTIMED}${ALARMS}END:VEVENT`);
const LONGEST_ONE_OFF = 100_000;

/** Throws `InvalidInput` if the event cannot be read. */
export function readEvent(source: string, zones: Zones): { uid: string; part: Part } {
  const event = Component.parse(source, UNNEEDED);
  if (event.items.at(-1) instanceof Component) throw new InvalidInput('a component inside it has no END');
  return { uid: textOf(event.get('UID')).trim(), part: readPart(event, source, zones) };
}

function lineIn(match: RegExpExecArray, name: string): Property | undefined {
  for (let at = 1; at < match.length; at += 3) {
    if (match[at] === name)
      return { name, parameters: match[at + 1] as string, value: unfolded(match[at + 2] as string) };
  }
  return undefined;
}

export class OneOff implements Entry {
  readonly uid: string;
  readonly earliest: number;
  readonly latest: number;
  readonly blocks: Block[];
  readonly #source: string;
  readonly #zones: Zones;
  #series?: Series;

  private constructor(uid: string, start: number, end: number, source: string, block: Block, zones: Zones) {
    this.uid = uid;
    this.earliest = Math.min(start, end) - MARGIN;
    this.latest = Math.max(start, end) + MARGIN;
    this.blocks = [block];
    this.#source = source;
    this.#zones = zones;
  }

  /** Undefined for any event that has to be read at once. It throws what reading it would. */
  static of(source: string, block: Block, zones: Zones): OneOff | undefined {
    const match = source.length < LONGEST_ONE_OFF ? ONE_OFF.exec(source) : null;
    if (!match) return undefined;
    const uid = textOf(lineIn(match, 'UID')).trim();
    const start = lineIn(match, 'DTSTART');
    const end = lineIn(match, 'DTEND');
    if (!uid || !start || !end?.value.trim()) return undefined;
    return new OneOff(uid, readStamp(start, zones).wall, readStamp(end, zones).wall, source, block, zones);
  }

  get series(): Series {
    return (this.#series ??= new Series(this.uid, [readEvent(this.#source, this.#zones).part]));
  }
}
