import type { Call } from '@plugboard/core';
import type { FileWriter } from './sources/file-writer.ts';
import type { Library, Snapshot } from './sources/library.ts';
import type { Zone } from './time/zones.ts';

/** Both load on first use. */
export interface Context {
  sources(): Promise<{ library: Library; writer: FileWriter }>;
  userZone(): Promise<Zone>;
}

export type CalendarCall = Call<Context>;

/** The zone that a call names, or else the user's. */
export async function chooseZone(context: Context, timezone?: string): Promise<Zone> {
  if (!timezone) return context.userZone();
  const { requireZone } = await import('./time/zone-rules.ts');
  return requireZone(timezone);
}

export async function readCalendars(context: Context): Promise<Snapshot> {
  const { library } = await context.sources();
  return library.read();
}

/** All changes take turns in one queue, because a preview's clashes depend on every calendar. */
export async function lockAndReadCalendars(call: CalendarCall): Promise<Snapshot> {
  const { library, writer } = await call.sources();
  await call.takeTurn('calendars');
  await writer.repair();
  return library.read();
}
