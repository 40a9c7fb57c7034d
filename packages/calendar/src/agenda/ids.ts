// An id is a hash of where a series is kept and its UID, then the second of one occurrence. Digits cost fewest tokens.
import { digest, InvalidInput, NotFound, shorten } from '@plugboard/core';
import type { Document } from '../events/document.ts';
import type { Entry } from '../events/entry.ts';
import { allOccurrences, type Occurrence, occurrenceAt } from '../events/occurrences.ts';
import type { Series } from '../events/series.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import type { Zone } from '../time/zones.ts';

export interface Home {
  calendar: Calendar;
  document: Document;
}

export interface Found extends Home {
  series: Series;
  /** The one that the id names, or else the first. */
  occurrence?: Occurrence;
  namesOccurrence: boolean;
}

const ids = new WeakMap<Series, string>();
const indexes = new WeakMap<Document, Map<string, Entry>>();

const seriesId = (documentKey: string, uid: string): string =>
  String(1e14 + (Number.parseInt(digest(`${documentKey}\n${uid}`).slice(0, 13), 16) % 9e14));

export function occurrenceId(documentKey: string, { series, key }: Occurrence): string {
  let id = ids.get(series);
  if (!id) ids.set(series, (id = seriesId(documentKey, series.uid)));
  return series.repeats ? `${id}_${key / 1000}` : id;
}

function entryWithId(document: Document, id: string): Entry | undefined {
  const index = indexes.get(document) ?? new Map<string, Entry>();
  indexes.set(document, index);
  // The index grows only as far as it has been searched.
  for (let at = index.size; !index.has(id) && at < document.entries.length; at++) {
    const entry = document.entries[at] as Entry;
    index.set(seriesId(document.key, entry.uid), entry);
  }
  return index.get(id);
}

export function findEvent({ calendars, failures }: Snapshot, id: string, viewer: Zone): Found {
  const [, wanted, second] = /^\[?(\d{15})(?:_(-?\d{1,12}))?\]?$/.exec(id.trim()) ?? [];
  if (!wanted) throw new InvalidInput(`"${shorten(id, 40)}" is not an event id. Copy one from list_events.`);
  for (const calendar of calendars) {
    for (const document of calendar.documents) {
      const series = entryWithId(document, wanted)?.series;
      if (!series) continue;
      const occurrence = second
        ? occurrenceAt(series, Number(second) * 1000, viewer)
        : allOccurrences(series, viewer, 1)[0];
      if (second && !occurrence)
        throw new NotFound('That occurrence is gone, or its series has moved. Call list_events for current ids.');
      return { calendar, document, series, occurrence, namesOccurrence: second !== undefined };
    }
  }
  throw new NotFound([`No event has the id ${wanted}. Call list_events for current ids.`, ...failures].join('\n'));
}
