import { defineResource, type Resource } from '@plugboard/core';
import type { View } from '../assistant.ts';
import type { CalendarCall } from '../settings.ts';

function viewResource(
  described: Pick<Resource, 'name' | 'description' | 'uri' | 'needs'>,
  viewOf: (address: Record<string, string>) => View,
): Resource<CalendarCall> {
  return defineResource({
    ...described,
    mimeType: 'text/plain',
    read: async (address, call: CalendarCall) => (await call.assistant()).show(viewOf(address), call.budget),
    watch: async (address, call, changed) => (await call.assistant()).watch(viewOf(address), call.budget, changed),
  });
}

export const todayResource = viewResource(
  { name: 'today', description: "Today's agenda.", uri: 'calendar://today', needs: ['list_events'] },
  () => ({ day: undefined }),
);

export const weekResource = viewResource(
  {
    name: 'week',
    description: "This week's agenda, Monday to Sunday.",
    uri: 'calendar://week',
    needs: ['list_events'],
  },
  () => ({ week: true }),
);

export const eventResource = viewResource(
  {
    name: 'event',
    description: 'One event, by its id from list_events.',
    uri: 'calendar://event/{id}',
    needs: ['get_event'],
  },
  ({ id = '' }) => ({ id }),
);
