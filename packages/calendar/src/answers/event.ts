import { clip, InvalidInput, untrusted, UNTRUSTED_OVERHEAD, visibleProse } from '@plugboard/core';
import type { Found } from '../agenda/ids.ts';
import type { Part } from '../events/part.ts';
import { Component } from '../ical/component.ts';
import type { Zone } from '../time/zones.ts';
import { fieldsOf } from './fields.ts';
import { oneLine, whenText } from './wording.ts';

export function eventText({ calendar, series, occurrence }: Found, viewer: Zone, budget: number, offset = 0): string {
  const part = occurrence?.part ?? (series.parts[0] as Part);
  const {
    Title = '',
    Description,
    ...fields
  } = fieldsOf(Component.parse(part.source), series.master && Component.parse(series.master.source));
  const lines = Object.entries({
    Title,
    When: occurrence ? whenText(occurrence, viewer) : 'never: every occurrence is excluded',
    Calendar: calendar.name + (calendar.save ? '' : ' (read-only)'),
    Exception: part.recurrenceId
      ? `changed apart from its series${series.master ? '' : ', which is not in this calendar'}`
      : '',
    ...fields,
    Note: [...part.oddities, ...calendar.gaps.slice(0, 1)].join('; '),
  }).flatMap(([name, value]) => (value ? `${name}: ${oneLine(value, Infinity)}` : []));
  const whole = [...lines, ...(Description ? [`Description:\n${visibleProse(Description).trim()}`] : [])].join('\n');
  if (offset >= whole.length)
    throw new InvalidInput(`offset is past the end of this event, which has ${whole.length} characters.`);
  const room = budget - UNTRUSTED_OVERHEAD;
  if (whole.length - offset <= room) return untrusted(whole.slice(offset), 'exact');
  const notice = (next: number): string => `\nMore follows. Call get_event again with offset ${next}.`;
  const shown = clip(whole.slice(offset), room - notice(whole.length).length);
  return untrusted(shown, 'exact') + notice(offset + shown.length);
}
