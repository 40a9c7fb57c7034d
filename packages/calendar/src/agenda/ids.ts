// An id is a hash of where a series is kept and its UID, then the second of one occurrence. Digits cost fewest tokens.
import { digest, InvalidInput, NotFound, shorten } from '@plugboard/core';
import type { IcsDocument } from '../events/document.ts';
import { findOccurrence, listAllOccurrences, type Occurrence } from '../events/occurrences.ts';
import type { Series } from '../events/series.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import { SECOND } from '../time/wall.ts';
import type { Zone } from '../time/zones.ts';

export interface FoundEvent {
  calendar: Calendar;
  document: IcsDocument;
  series: Series;
  /** The one that the id names, or else the first. */
  occurrence?: Occurrence;
  namesOccurrence: boolean;
}

/** A model may copy the brackets around it too. */
const EVENT_ID = /^\[?(\d{15})(?:_(-?\d{1,12}))?\]?$/;
const SMALLEST_ID = 1e14;
const POSSIBLE_IDS = 9e14;
/** As many as a number holds exactly. */
const HEX_DIGITS = 13;

const seriesIds = new WeakMap<Series, string>();

function getSeriesId(documentKey: string, series: Series): string {
  const known = seriesIds.get(series);
  if (known) return known;
  const hash = Number.parseInt(digest(`${documentKey}\n${series.uid}`).slice(0, HEX_DIGITS), 16);
  const id = String(SMALLEST_ID + (hash % POSSIBLE_IDS));
  seriesIds.set(series, id);
  return id;
}

export function getEventId(documentKey: string, { series, key }: Occurrence): string {
  const id = getSeriesId(documentKey, series);
  return series.repeats ? `${id}_${key / SECOND}` : id;
}

export function findEvent({ calendars, failures }: Snapshot, id: string, viewer: Zone): FoundEvent {
  const [, seriesId, second] = EVENT_ID.exec(id.trim()) ?? [];
  if (!seriesId) throw new InvalidInput(`"${shorten(id, 40)}" is not an event id. Copy one from list_events.`);
  for (const calendar of calendars) {
    for (const document of calendar.documents) {
      const series = document.series.find((one) => getSeriesId(document.key, one) === seriesId);
      if (!series) continue;
      const occurrence = second
        ? findOccurrence(series, Number(second) * SECOND, viewer)
        : listAllOccurrences(series, viewer, 1)[0];
      if (second && !occurrence)
        throw new NotFound('That occurrence is gone, or its series has moved. Call list_events for current ids.');
      return { calendar, document, series, occurrence, namesOccurrence: second !== undefined };
    }
  }
  throw new NotFound([`No event has the id ${seriesId}. Call list_events for current ids.`, ...failures].join('\n'));
}
