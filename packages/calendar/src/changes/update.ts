import type { Summary } from '@plugboard/core';
import { type Details, readDetails, readStoredDetails } from '../agenda/details.ts';
import { formatDayAndTime, formatWhen, quote } from '../agenda/format.ts';
import { getEventId } from '../agenda/ids.ts';
import {
  type EditResult,
  type EventChanges,
  nothingToChange,
  respond,
  type SeriesScope,
  update,
} from '../edits/operations.ts';
import type { Occurrence } from '../events/occurrences.ts';
import { Component } from '../ical/component.ts';
import { findEnd, stampToInstant } from '../ical/stamp.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Zone } from '../time/zones.ts';
import { describeClashes } from './clashes.ts';
import { describeExtent, describeMail, listRecipients, readResult, writeEventPreview } from './preview.ts';
import { countOccurrences, nameOccurrences, warnOfSeries, writeSummary } from './summary.ts';
import { openEvent, requireStorable, saveEvent, type TargetEvent } from './target.ts';

type EventRequest = { id: string; scope?: SeriesScope };

/** New values are shown whole, since they are what gets written. */
function compareDetails(before: Details, after: Details): string[] {
  return Object.entries(after).flatMap(([label, value]) => {
    const old = before[label] ?? '';
    if (value === old) return [];
    const shownOld = old ? quote(old, label === 'Description' ? 300 : 2000) : 'none';
    return `${label}: ${shownOld} → ${value ? quote(value, Infinity) : 'none (erased)'}`;
  });
}

/** The time that an occurrence would have if it were no exception. */
function formatUsualTime({ series, key }: Occurrence, viewer: Zone): string | undefined {
  const start = series.findSlot(key)?.stamp;
  if (!start || !series.master) return undefined;
  const { length } = series.master;
  const span = { from: stampToInstant(start, viewer), to: findEnd(start, length, viewer) };
  return formatDayAndTime({ start, length, ...span }, viewer);
}

/** A change to an event, or a reply to it, that has been worked out but not saved. */
export class Update {
  readonly target: TargetEvent;
  readonly after: Occurrence;
  readonly #snapshot: Snapshot;
  readonly #viewer: Zone;
  readonly #result: EditResult;
  readonly #reply: string | undefined;
  readonly #oldDetails: Details;
  readonly #newDetails: Details;

  static change(snapshot: Snapshot, { id, scope }: EventRequest, changes: EventChanges): Update {
    const target = openEvent(snapshot, id, scope, changes.viewer);
    const { calendar, document, draft, occurrence } = target;
    requireStorable(changes, document.content.encoding);
    const result = update(draft, occurrence, target.scope, { ...changes, organizer: calendar.addresses[0] });
    if (!draft.isChanged) throw nothingToChange(changes);
    return new Update(snapshot, target, result, changes.viewer);
  }

  static reply(snapshot: Snapshot, { id, scope }: EventRequest, reply: string, viewer: Zone): Update {
    const target = openEvent(snapshot, id, scope, viewer);
    const result = respond(target.draft, target.occurrence.key, target.scope, target.calendar.addresses, reply);
    if (!target.draft.isChanged) throw nothingToChange();
    return new Update(snapshot, target, result, viewer, reply);
  }

  private constructor(snapshot: Snapshot, target: TargetEvent, result: EditResult, viewer: Zone, reply?: string) {
    const { after, details } = readResult(result, viewer);
    this.target = target;
    this.after = after;
    this.#snapshot = snapshot;
    this.#viewer = viewer;
    this.#result = result;
    this.#reply = reply;
    this.#oldDetails = readStoredDetails(target.occurrence.part, target.series.master);
    this.#newDetails = details;
  }

  summarize(): Summary {
    const { calendar, series, occurrence, scope } = this.target;
    const { which, when } = nameOccurrences(occurrence, scope, this.#viewer);
    // A long line loses its end, so what changes comes before the old time.
    const what = this.#reply
      ? `Answer "${this.#reply}" to ${which}${when}`
      : `Change ${which}: ${this.#listChanges().join(', ')}${when && ` (${when.replace(/^,? /, '')})`}`;
    const stopsRepeating = series.repeats && !this.after.series.repeats;
    const seriesRisk = warnOfSeries(stopsRepeating ? 'Apart from this one, deletes' : 'Changes', occurrence, scope);
    return writeSummary(what, calendar, this.#listRecipients(), seriesRisk);
  }

  preview(): string {
    const { target, after } = this;
    const { calendar, series, occurrence: before, scope } = target;
    const viewer = this.#viewer;
    const [oldTime, newTime] = [formatWhen(before, viewer), formatWhen(after, viewer)];
    const changes = compareDetails(this.#oldDetails, this.#newDetails);
    const seriesChanges = this.#compareMasters();
    const times = this.#isLeftOut
      ? [`When: ${oldTime} → left out by the new rule`, `Nearest afterwards: ${newTime}`]
      : [oldTime === newTime ? `When: ${oldTime}` : `When: ${oldTime} → ${newTime}`];
    const lines = [...times, ...changes];

    // An exception's own times and texts say nothing of what happens to the rest of its series.
    if (before.part.recurrenceId && after.series.repeats) {
      const [old, now] = [formatUsualTime(before, viewer), formatUsualTime(after, viewer)];
      if (old && now && old !== now) lines.push(`In the others, When: ${old} → ${now}`);
      lines.push(...seriesChanges.filter((line) => !changes.includes(line)).map((line) => `In the others, ${line}`));
    }

    const isWholeSeries = scope !== 'this';
    const isRetimed = this.#isMoved || this.#oldDetails.Repeats !== this.#newDetails.Repeats;
    if (isRetimed && isWholeSeries && (series.repeats || after.series.repeats))
      lines.push(`Occurrences afterwards: ${describeExtent(after.series, viewer)}`);
    const mayBecomeBusy = this.#reply || [...changes, ...seriesChanges].some((line) => line.startsWith('Shown as'));
    if (isRetimed || mayBecomeBusy)
      lines.push(...describeClashes(this.#snapshot, { calendar, after, isWholeSeries, replaces: series }, viewer));
    lines.push(describeMail(calendar, this.#listRecipients()), ...this.#result.notes);
    return writeEventPreview(this.#reply ? 'Answer' : 'Change', target, viewer, lines);
  }

  /** Gives its id, which may be a new one. */
  async save(): Promise<string> {
    const { draft } = this.#result;
    const key = await saveEvent(this.target, draft === this.target.draft ? undefined : draft);
    return getEventId(key, this.after);
  }

  get #isMoved(): boolean {
    const { from, to } = this.target.occurrence;
    return this.after.from !== from || this.after.to !== to;
  }

  /** Then `after` is another occurrence than the one that was named. */
  get #isLeftOut(): boolean {
    return this.after.series.repeats && this.after.key !== this.#result.key;
  }

  /** A new rule may give fewer occurrences than the old one. */
  #describeLoss(): string[] {
    const { occurrence, scope } = this.target;
    if (this.#oldDetails.Repeats === this.#newDetails.Repeats) return [];
    const before = countOccurrences(occurrence, scope, this.#viewer);
    const after = countOccurrences(this.after, 'all', this.#viewer);
    if (after >= before) return [];
    return [before === Infinity ? `DELETE all but ${after}` : `DELETE ${before - after}`];
  }

  /** In a word or two each, with what is lost first. */
  #listChanges(): string[] {
    const changed = Object.keys(this.#newDetails).filter(
      (label) => this.#newDetails[label] !== this.#oldDetails[label],
    );
    const erased = changed.filter((label) => !this.#newDetails[label]);
    const newTime = formatDayAndTime(this.after, this.#viewer);
    const words = [
      ...this.#describeLoss(),
      ...erased.map((label) => `erase ${label.toLowerCase()}`),
      ...(this.#isMoved ? [this.#isLeftOut ? `nearest on ${newTime}` : `move to ${newTime}`] : []),
      ...changed.filter((label) => !erased.includes(label)).map((label) => `set ${label.toLowerCase()}`),
    ];
    return words.length > 0 ? words : ['details'];
  }

  #compareMasters(): string[] {
    const [old, now] = [this.target.series.master, this.after.series.master];
    if (!old || !now) return [];
    return compareDetails(readStoredDetails(old), readDetails(this.#result.draft.getComponent(now)));
  }

  /** Those whom the change removes are told too. */
  #listRecipients(): string[] {
    const stored = this.target.series.parts.map(({ source }) => Component.parse(source));
    const events = [...stored, ...this.#result.draft.events];
    return listRecipients(this.target.calendar, events, { isReply: this.#reply !== undefined });
  }
}
