import { count } from '@plugboard/core';
import { leadMinutes } from '../edits/fields.ts';
import { isTransparent } from '../events/part.ts';
import type { Component, Property } from '../ical/component.ts';
import { addressOf, parameterOf, textOf, wordOf } from '../ical/text.ts';
import { oneLine } from './wording.ts';

function personText(line: Property): string {
  const [name, address] = [parameterOf(line, 'CN'), addressOf(line)];
  const reply = line.name === 'ATTENDEE' ? ` (${(parameterOf(line, 'PARTSTAT') ?? 'needs-action').toLowerCase()})` : '';
  return oneLine(name && name.toLowerCase() !== address ? `${name} <${address}>` : address, 320) + reply;
}

function reminderText(alarm: Component): string {
  const minutes = leadMinutes(alarm);
  return minutes === undefined
    ? `at ${alarm.get('TRIGGER')?.value ?? 'no set time'}`
    : `${count(Math.abs(minutes), 'minute')} ${minutes < 0 ? 'after' : 'before'}`;
}

/** What a person would want to know of an event, besides its time. A field that it lacks is empty. */
export function fieldsOf(event: Component, master: Component | undefined): Record<string, string> {
  const text = (name: string): string => event.all(name).map(textOf).join(', ');
  return {
    Title: text('SUMMARY'),
    Repeats: master?.all('RRULE').map(textOf).join(' and ') ?? '',
    Location: text('LOCATION'),
    Status: wordOf(event.get('STATUS')).toLowerCase(),
    'Shown as': isTransparent(event) ? 'free' : 'busy',
    Organizer: event.all('ORGANIZER').map(personText).join(', '),
    Attendees: event.all('ATTENDEE').map(personText).join(', '),
    Reminders: event.children('VALARM').map(reminderText).join(', '),
    Link: text('CONFERENCE') || text('X-GOOGLE-CONFERENCE') || text('URL'),
    Categories: text('CATEGORIES'),
    Description: text('DESCRIPTION'),
  };
}
