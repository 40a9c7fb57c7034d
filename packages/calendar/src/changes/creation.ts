import type { Summary } from '@plugboard/core';
import type { Details } from '../agenda/details.ts';
import { formatDayAndTime, formatWhen, quote } from '../agenda/format.ts';
import { getEventId } from '../agenda/ids.ts';
import type { Draft } from '../edits/draft.ts';
import { create, type EventChanges } from '../edits/operations.ts';
import { isEndless, type Occurrence } from '../events/occurrences.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Zone } from '../time/zones.ts';
import { readZones } from '../vtimezone/read.ts';
import { describeClashes } from './clashes.ts';
import { describeExtent, describeMail, listRecipients, readResult, writePreview } from './preview.ts';
import { nameOccurrences, quoteTitle, writeSummary } from './summary.ts';
import { chooseCalendar, requireStorable, type WritableCalendar } from './target.ts';

/** A new event that has been worked out but not saved. */
export class Creation {
  readonly calendar: WritableCalendar;
  readonly after: Occurrence;
  readonly #snapshot: Snapshot;
  readonly #viewer: Zone;
  readonly #draft: Draft;
  readonly #details: Details;

  constructor(snapshot: Snapshot, calendarName: string | undefined, changes: EventChanges) {
    const calendar = chooseCalendar(snapshot, calendarName);
    requireStorable(changes, calendar.encoding);
    const zones = readZones(new Map(), calendar.documents[0]?.zones.home?.name ?? '');
    const result = create({ ...changes, organizer: calendar.addresses[0] }, zones);
    const { after, details } = readResult(result, changes.viewer);
    this.calendar = calendar;
    this.after = after;
    this.#snapshot = snapshot;
    this.#viewer = changes.viewer;
    this.#draft = result.draft;
    this.#details = details;
  }

  summarize(): Summary {
    const { calendar, after } = this;
    const { which } = nameOccurrences(after, 'all', this.#viewer);
    const created = isEndless(after.series) ? `${quoteTitle(after)}, repeating with no end,` : which;
    const what = `Create ${created}${after.series.repeats ? ' from' : ','} ${formatDayAndTime(after, this.#viewer)}`;
    return writeSummary(what, calendar, listRecipients(calendar, this.#draft.events));
  }

  preview(): string {
    const { calendar, after } = this;
    const given = Object.entries(this.#details).filter(([, value]) => value);
    const lacksOrganizer = calendar.sendsMail && this.#details.Attendees && !this.#details.Organizer;
    return writePreview('Create an event', [
      `Calendar: ${calendar.name}`,
      `When: ${formatWhen(after, this.#viewer)}`,
      ...given.map(([label, value]) => `${label}: ${quote(value, Infinity)}`),
      `Occurrences: ${describeExtent(after.series, this.#viewer)}`,
      ...describeClashes(this.#snapshot, { calendar, after, isWholeSeries: true }, this.#viewer),
      describeMail(calendar, listRecipients(calendar, this.#draft.events)),
      ...(lacksOrganizer ? ['It has no organizer, so invitations may not go out. --email sets one.'] : []),
    ]);
  }

  /** Gives its id. */
  async save(): Promise<string> {
    const key = await this.calendar.save({ created: { uid: this.#draft.uid, components: this.#draft.events } });
    return getEventId(key, this.after);
  }
}
