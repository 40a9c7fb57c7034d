// The one door from the tools, resources and prompts to everything that loads on first use.
import { type CallContext, messageOf, type Plan } from '@plugboard/core';
import { findEvent } from './agenda/ids.ts';
import type { Target } from './agenda/targets.ts';
import { type AgendaData, agendaOf, type AgendaRequest } from './answers/agenda.ts';
import { calendarsText, checkText } from './answers/calendars.ts';
import { eventText } from './answers/event.ts';
import { type FreeRequest, freeSlotsText } from './answers/free-slots.ts';
import { proposeCreation, proposeDeletion, proposeReply, proposeUpdate } from './answers/proposals.ts';
import type { Changes } from './edits/operations.ts';
import type { Settings } from './settings.ts';
import { FileWriter } from './sources/file-writer.ts';
import { Library, type Snapshot, sourcesOf } from './sources/library.ts';
import { readTime } from './time/typed.ts';
import { DAY, isoDate, weekday } from './time/wall.ts';
import { requireZone, toWall, type Zone } from './time/zones.ts';

type Zoned<Request> = Request & { timezone?: string };
type TypedChanges = Zoned<Omit<Changes, 'viewer' | 'isZoneNamed'>>;

/** What a resource or prompt shows: today or another date, this week, or one event. */
export type View = { day: string | undefined } | { week: true } | { id: string };

export class Assistant {
  readonly #library: Library;
  readonly #writer: FileWriter;
  readonly #zone: Zone;

  constructor(library: Library, writer: FileWriter, zone: Zone) {
    this.#writer = writer;
    this.#library = library;
    this.#zone = zone;
  }

  async check(): Promise<string> {
    return checkText(await this.#library.read(), this.#zone);
  }

  async calendars(offset: number | undefined, budget: number): Promise<string> {
    return calendarsText(await this.#library.read(), this.#zone, budget, offset);
  }

  async agenda(request: Zoned<AgendaRequest>, budget: number): Promise<{ data: AgendaData; text: string }> {
    return agendaOf(await this.#library.read(), request, this.#viewer(request), budget);
  }

  async event(request: Zoned<{ id: string; offset?: number }>, budget: number): Promise<string> {
    const viewer = this.#viewer(request);
    return eventText(findEvent(await this.#library.read(), request.id, viewer), viewer, budget, request.offset);
  }

  async freeSlots(request: Zoned<FreeRequest>, budget: number): Promise<string> {
    return freeSlotsText(await this.#library.read(), request, this.#viewer(request), budget);
  }

  create(calendar: string | undefined, changes: TypedChanges, call: CallContext): Promise<Plan> {
    return this.#plan(call, (snapshot) => proposeCreation(snapshot, calendar, this.#changes(changes)));
  }

  update(request: Target & TypedChanges, call: CallContext): Promise<Plan> {
    return this.#plan(call, (snapshot) => proposeUpdate(snapshot, request, this.#changes(request)));
  }

  delete(target: Target, call: CallContext): Promise<Plan> {
    return this.#plan(call, (snapshot) => proposeDeletion(snapshot, target, this.#zone));
  }

  respond(target: Target, reply: string, call: CallContext): Promise<Plan> {
    return this.#plan(call, (snapshot) => proposeReply(snapshot, target, reply, this.#zone));
  }

  async show(view: View, budget: number): Promise<string> {
    return this.#render(await this.#library.read(), view, budget);
  }

  /** Calls `changed` whenever the view would read differently. */
  async watch(view: View, budget: number, changed: () => void): Promise<() => void> {
    let last = await this.show(view, budget);
    return this.#library.listen((snapshot) => {
      const previous = last;
      try {
        last = this.#render(snapshot, view, budget);
      } catch (error) {
        last = messageOf(error);
      }
      if (last !== previous) changed();
    });
  }

  #render(snapshot: Snapshot, view: View, budget: number): string {
    if ('id' in view) return eventText(findEvent(snapshot, view.id, this.#zone), this.#zone, budget);
    const day =
      'day' in view && view.day ? readTime('date', view.day, this.#zone).wall : toWall(this.#zone, Date.now());
    const [first, days] = 'week' in view ? [day - weekday(day) * DAY, 7] : [day, 1];
    const [start, end] = [isoDate(first), isoDate(first + days * DAY)];
    const heading = `start ${start}, end ${end}: `;
    return heading + agendaOf(snapshot, { start, end }, this.#zone, budget - heading.length).text;
  }

  #viewer({ timezone }: { timezone?: string }): Zone {
    return timezone ? requireZone(timezone) : this.#zone;
  }

  #changes(changes: TypedChanges): Changes {
    return { ...changes, viewer: this.#viewer(changes), isZoneNamed: Boolean(changes.timezone) };
  }

  /** All changes take one line, because a preview's clashes depend on every calendar. */
  async #plan(call: CallContext, propose: (snapshot: Snapshot) => Plan): Promise<Plan> {
    await call.takeTurn('calendars');
    await this.#writer.repair();
    const plan = propose(await this.#library.read());
    return { ...plan, apply: () => Promise.resolve(plan.apply()).finally(() => this.#library.announceChange()) };
  }
}

export async function openAssistant(settings: Settings): Promise<Assistant> {
  const zone = settings.timezone
    ? requireZone(settings.timezone, '--timezone')
    : requireZone(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? '', "Set --timezone: this machine's zone");
  const writer = new FileWriter(settings.stateDir);
  return new Assistant(new Library(await sourcesOf(settings, writer), settings.emails), writer, zone);
}
