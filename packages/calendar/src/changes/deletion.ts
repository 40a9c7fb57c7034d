import type { Summary } from '@plugboard/core';
import { formatWhen } from '../agenda/format.ts';
import { remove, type SeriesScope } from '../edits/operations.ts';
import { Component } from '../ical/component.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Zone } from '../time/zones.ts';
import { describeMail, describeScope, listRecipients, writeEventPreview } from './preview.ts';
import { nameOccurrences, warnOfSeries, writeSummary } from './summary.ts';
import { openEvent, saveEvent, type TargetEvent } from './target.ts';

/** A deletion that has been worked out but not saved. */
export class Deletion {
  readonly target: TargetEvent;
  readonly #viewer: Zone;
  readonly #recipients: string[];

  constructor(snapshot: Snapshot, { id, scope }: { id: string; scope?: SeriesScope }, viewer: Zone) {
    const target = openEvent(snapshot, id, scope, viewer);
    remove(target.draft, target.occurrence.key, target.scope);
    const stored = target.series.parts.map(({ source }) => Component.parse(source));
    this.target = target;
    this.#viewer = viewer;
    this.#recipients = listRecipients(target.calendar, stored);
  }

  summarize(): Summary {
    const { calendar, occurrence, scope } = this.target;
    const { which, when } = nameOccurrences(occurrence, scope, this.#viewer);
    const what = `Delete ${which}${when}`;
    return writeSummary(what, calendar, this.#recipients, warnOfSeries('Deletes', occurrence, scope));
  }

  preview(): string {
    const { calendar, occurrence } = this.target;
    return writeEventPreview('Delete', this.target, this.#viewer, [
      `When: ${formatWhen(occurrence, this.#viewer)} → deleted`,
      describeMail(calendar, this.#recipients),
    ]);
  }

  /** Says how much it deleted. */
  async save(): Promise<string> {
    await saveEvent(this.target);
    return describeScope(this.target, 'the event');
  }
}
