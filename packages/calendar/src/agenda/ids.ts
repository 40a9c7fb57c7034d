// An id is a hash of where a series is kept and its UID, then the second of one occurrence. Digits cost fewest tokens.
import { digest, InvalidInput, NotFound, shorten } from '@plugboard/core';
import type { Document } from '../events/document.ts';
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
const indexes = new WeakMap<Document, Map<string, Series>>();

function seriesId(documentKey: string, series: Series): string {
  let id = ids.get(series);
  if (!id) {
    id = String(1e14 + (Number.parseInt(digest(`${documentKey}\n${series.uid}`).slice(0, 13), 16) % 9e14));
    ids.set(series, id);
  }
  return id;
}

export function occurrenceId(documentKey: string, { series, key }: Occurrence): string {
  return seriesId(documentKey, series) + (series.repeats ? `_${key / 1000}` : '');
}

function indexOf(document: Document): Map<string, Series> {
  const index =
    indexes.get(document) ?? new Map(document.series.map((series) => [seriesId(document.key, series), series]));
  indexes.set(document, index);
  return index;
}

export function findEvent({ calendars, failures }: Snapshot, id: string, viewer: Zone): Found {
  const [, wanted, second] = /^\[?(\d{15})(?:_(-?\d{1,12}))?\]?$/.exec(id.trim()) ?? [];
  if (!wanted) throw new InvalidInput(`"${shorten(id, 40)}" is not an event id. Copy one from list_events.`);
  for (const calendar of calendars) {
    for (const document of calendar.documents) {
      const series = indexOf(document).get(wanted);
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
