import { InvalidInput, shorten } from '@plugboard/core';
import { isTransparent } from '../events/part.ts';
import { Component, property } from '../ical/component.ts';
import { readLeadMinutes } from '../ical/stamp.ts';
import { readAddress, escapeText, readText, toBytes, withParameters } from '../ical/text.ts';

/** Everything about an event but its time. An empty text removes its line. */
export interface Fields {
  title?: string;
  location?: string;
  description?: string;
  busy?: boolean;
  reminders?: number[];
  addAttendees?: string[];
  removeAttendees?: string[];
}

const TEXTS = { title: 'SUMMARY', location: 'LOCATION', description: 'DESCRIPTION' } as const;

function parseTypedAddress(text: string): string {
  const address = (/<([^<>]*)>$/.exec(text.trim())?.[1] ?? text).trim().replace(/^mailto:/i, '');
  if (!/^[\p{L}\p{N}._+'=-]+@[\p{L}\p{N}.-]+$/u.test(address))
    throw new InvalidInput(
      `${JSON.stringify(shorten(text, 60))} is not an email address. Give each attendee as name@example.com.`,
    );
  return address.toLowerCase();
}

function setReminders(event: Component, reminders: number[]): void {
  const unwanted = event
    .children('VALARM')
    .filter((alarm) => !reminders.includes(readLeadMinutes(alarm) ?? Number.NaN));
  event.items = event.items.filter((item) => !unwanted.includes(item as Component));
  const kept = event.children('VALARM').map(readLeadMinutes);
  for (const minutes of new Set(reminders)) {
    const lines = [
      property('ACTION', 'DISPLAY'),
      property('DESCRIPTION', 'Reminder'),
      property('TRIGGER', `-PT${minutes}M`),
    ];
    if (!kept.includes(minutes)) event.add(Component.create('VALARM', lines));
  }
}

/** A mistyped address would otherwise leave its owner invited, with no word of it. */
export function requireAttendees(events: Component[], addresses: string[] = []): void {
  const present = new Set(events.flatMap((event) => event.all('ATTENDEE').map(readAddress)));
  const absent = addresses.map(parseTypedAddress).find((address) => !present.has(address));
  if (absent) throw new InvalidInput(`${absent} is not an attendee. get_event lists them.`);
}

function setAttendees(event: Component, { addAttendees = [], removeAttendees = [] }: Fields, organizer?: string): void {
  const leaving = removeAttendees.map(parseTypedAddress);
  for (const line of event.all('ATTENDEE')) if (leaving.includes(readAddress(line))) event.replace(line, undefined);
  const present = event.all('ATTENDEE').map(readAddress);
  const joining = [...new Set(addAttendees.map(parseTypedAddress))].filter((address) => !present.includes(address));
  if (joining.length > 0 && organizer && !event.get('ORGANIZER'))
    event.add(property('ORGANIZER', toBytes(`mailto:${organizer}`)));
  for (const address of joining) {
    const status = address === organizer ? ';PARTSTAT=ACCEPTED' : ';PARTSTAT=NEEDS-ACTION;RSVP=TRUE';
    event.add(property('ATTENDEE', toBytes(`mailto:${address}`), status));
  }
}

export function setFields(event: Component, fields: Fields, organizer?: string): void {
  for (const [field, name] of Object.entries(TEXTS)) {
    const [text, old] = [fields[field as keyof typeof TEXTS], event.get(name)];
    if (text === undefined || text === readText(old)) continue;
    if (text)
      event.set(
        withParameters(property(name, escapeText(text), old?.parameters), { ALTREP: undefined, ENCODING: undefined }),
      );
    else event.remove(name);
    // Outlook and Apple show these copies in place of the plain line.
    if (field !== 'title') event.remove(field === 'location' ? 'X-APPLE-STRUCTURED-LOCATION' : 'X-ALT-DESC');
  }
  if (fields.busy === isTransparent(event)) {
    event.set(property('TRANSP', fields.busy ? 'OPAQUE' : 'TRANSPARENT'));
    event.setIfPresent(property('X-MICROSOFT-CDO-BUSYSTATUS', fields.busy ? 'BUSY' : 'FREE'));
  }
  if (fields.reminders) setReminders(event, fields.reminders);
  setAttendees(event, fields, organizer);
}

/** The fields to give an exception when its whole series changes: what it had made its own stays its own. */
export function selectInherited(fields: Fields, exception: Component, master: Component): Fields {
  const differs = (name: string): boolean => readText(exception.get(name)) !== readText(master.get(name));
  const listReminders = (event: Component): string => event.children('VALARM').map(readLeadMinutes).join();
  const inherited = { ...fields };
  for (const [field, name] of Object.entries({ ...TEXTS, busy: 'TRANSP' })) {
    if (differs(name)) delete inherited[field as keyof Fields];
  }
  if (listReminders(exception) !== listReminders(master)) delete inherited.reminders;
  return inherited;
}

/** Whether one of `addresses` was among the attendees. */
export function setReply(event: Component, addresses: string[], reply: string): boolean {
  const lines = event.all('ATTENDEE').filter((line) => addresses.includes(readAddress(line)));
  for (const line of lines) event.replace(line, withParameters(line, { PARTSTAT: reply.toUpperCase() }));
  return lines.length > 0;
}
