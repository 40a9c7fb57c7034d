import { type SeriesPart, readPart } from '../events/part.ts';
import { Series } from '../events/series.ts';
import { Component, property } from '../ical/component.ts';
import type { Zones } from '../ical/stamp.ts';
import { compactWall } from '../time/wall.ts';

/** A change to any of these calls for a new SEQUENCE (RFC 5545, 3.8.7.4; RFC 5546, 2.1.4). */
const SIGNIFICANT = ['DTSTART', 'DTEND', 'DURATION', 'RRULE', 'RDATE', 'EXDATE', 'STATUS', 'RECURRENCE-ID'];

const describeSchedule = (event: Component): string =>
  SIGNIFICANT.flatMap((name) => event.all(name).map((line) => `${name}${line.parameters}:${line.value}`)).join('\n');

/** A series being edited. */
export class Draft {
  /** A removed component leaves undefined, so that the others keep their places. */
  readonly components: (Component | undefined)[];
  readonly zones: Zones;
  uid: string;
  readonly #originals = new Map<Component, Component>();
  readonly #read = new Map<SeriesPart, Component>();

  constructor(uid: string, components: Component[], zones: Zones) {
    this.uid = uid;
    this.components = components;
    this.zones = zones;
    for (const event of components) this.#originals.set(event, event.clone());
  }

  get events(): Component[] {
    return this.components.filter((event) => event !== undefined);
  }

  /** The series as it now stands. There must be something left of it. */
  read(): Series {
    const parts = this.events.map((event) => {
      const part = readPart(event, this.zones);
      this.#read.set(part, event);
      return part;
    });
    return new Series(this.uid, parts);
  }

  getComponent(part: SeriesPart): Component {
    return this.#read.get(part) as Component;
  }

  remove(event: Component): void {
    this.components[this.components.indexOf(event)] = undefined;
  }

  /** Adds a copy of `like`, and then counts only what is done to it after `prepare` as a change. */
  addCopy(like: Component, prepare: (event: Component) => void): Component {
    const event = like.clone();
    prepare(event);
    this.#originals.set(event, event.clone());
    this.components.push(event);
    return event;
  }

  /** Removes versions that newer ones hide, which an edit could otherwise bring back. Says how many. */
  dropSuperseded(): number {
    const { parts, master, overrides } = this.read();
    const current = new Set([master, ...overrides.values()]);
    const superseded = parts.filter((part) => !current.has(part));
    for (const part of superseded) this.remove(this.getComponent(part));
    return superseded.length;
  }

  rename(uid: string): void {
    this.uid = uid;
    for (const event of this.events) event.set(property('UID', uid));
  }

  get isChanged(): boolean {
    return this.components.some((event) => !event || this.#isEdited(event));
  }

  /** Dates what was edited, and raises its SEQUENCE where its attendees must be told. */
  markRevised(now: number): void {
    const stamp = `${compactWall(now)}Z`;
    for (const event of this.events.filter((one) => this.#isEdited(one))) {
      const original = this.#originals.get(event) as Component;
      const attendees = new Set(event.all('ATTENDEE').map(({ value }) => value));
      const hasLostAttendee = original.all('ATTENDEE').some(({ value }) => !attendees.has(value));
      if (hasLostAttendee || describeSchedule(event) !== describeSchedule(original))
        event.set(property('SEQUENCE', String((Number(event.get('SEQUENCE')?.value) || 0) + 1)));
      event.set(property('DTSTAMP', stamp));
      event.setIfPresent(property('LAST-MODIFIED', stamp));
    }
  }

  #isEdited(event: Component): boolean {
    return event.write('\n') !== this.#originals.get(event)?.write('\n');
  }
}

export function startDraft({ uid, parts }: Series, zones: Zones): Draft {
  return new Draft(
    uid,
    parts.map(({ source }) => Component.parse(source)),
    zones,
  );
}
