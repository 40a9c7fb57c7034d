import { count, oneLine, visibleProse } from '@plugboard/core';
import { isTransparent, type SeriesPart } from '../events/part.ts';
import { Component, type Property } from '../ical/component.ts';
import { readLeadMinutes } from '../ical/stamp.ts';
import { readAddress, readParameter, readText, readKeyword } from '../ical/text.ts';
import type { Zone } from '../time/zones.ts';
import { formatWhen } from './format.ts';
import type { FoundEvent } from './ids.ts';

/** Texts by their labels. A field that an event lacks is empty. */
export type Details = Record<string, string>;

function describePerson(line: Property): string {
  const name = readParameter(line, 'CN');
  const address = readAddress(line);
  const reply =
    line.name === 'ATTENDEE' ? ` (${(readParameter(line, 'PARTSTAT') ?? 'needs-action').toLowerCase()})` : '';
  return oneLine(name && name.toLowerCase() !== address ? `${name} <${address}>` : address, 320) + reply;
}

function describeReminder(alarm: Component): string {
  const minutes = readLeadMinutes(alarm);
  return minutes === undefined
    ? `at ${alarm.get('TRIGGER')?.value ?? 'no set time'}`
    : `${count(Math.abs(minutes), 'minute')} ${minutes < 0 ? 'after' : 'before'}`;
}

/** What a person would want to know of an event, besides its time. */
export function readDetails(event: Component, master?: Component): Details {
  const text = (name: string): string => event.all(name).map(readText).join(', ');
  return {
    Title: text('SUMMARY'),
    Repeats: master?.all('RRULE').map(readText).join(' and ') ?? '',
    Location: text('LOCATION'),
    Status: readKeyword(event.get('STATUS')).toLowerCase(),
    'Shown as': isTransparent(event) ? 'free' : 'busy',
    Organizer: event.all('ORGANIZER').map(describePerson).join(', '),
    Attendees: event.all('ATTENDEE').map(describePerson).join(', '),
    Reminders: event.children('VALARM').map(describeReminder).join(', '),
    Link: text('CONFERENCE') || text('X-GOOGLE-CONFERENCE') || text('URL'),
    Categories: text('CATEGORIES'),
    Description: text('DESCRIPTION'),
  };
}

export function readStoredDetails(part: SeriesPart, master?: SeriesPart): Details {
  return readDetails(Component.parse(part.source), master && Component.parse(master.source));
}

export function describeInFull({ calendar, document, series, occurrence }: FoundEvent, viewer: Zone): string {
  const part = occurrence?.part ?? (series.parts[0] as SeriesPart);
  const { Title = '', Description, ...others } = readStoredDetails(part, series.master);
  const exception = `changed apart from its series${series.master ? '' : ', which is not in this calendar'}`;
  const details: Details = {
    Title,
    When: occurrence ? formatWhen(occurrence, viewer) : 'never: every occurrence is excluded',
    Calendar: calendar.save ? calendar.name : `${calendar.name} (read-only)`,
    Exception: part.recurrenceId ? exception : '',
    ...others,
    Note: [...part.warnings, calendar.gaps[0], document.content.encoding.warning].filter(Boolean).join('; '),
  };
  const lines = Object.entries(details).flatMap(([label, value]) => (value ? `${label}: ${oneLine(value)}` : []));
  if (Description) lines.push('Description:', visibleProse(Description).trim());
  return lines.join('\n');
}
