// Zone rules come from the bundled IANA data, never from Node, whose copy goes stale.
import { didYouMean, InvalidInput, shorten } from '@plugboard/core';
import cldr from 'cldr-core/supplemental/windowsZones.json' with { type: 'json' };
import moment from 'moment-timezone';
import { firstAtLeast, SECOND } from './wall.ts';
import { type IanaZone, UTC } from './zones.ts';

export const ZONE_DATA_VERSION: string = moment.tz.dataVersion;

const WINDOWS_NAMES = new Map(
  cldr.supplemental.windowsZones.mapTimezones
    .filter(({ mapZone }) => mapZone._territory === '001')
    .map(({ mapZone }) => [mapZone._other.toLowerCase(), mapZone._type]),
);
const loaded = new Map<string, IanaZone>([['UTC', UTC]]);

function createZone({ name, offsets: minutesWest, untils: changes }: moment.MomentZone): IanaZone {
  // Subtracting from 0 never gives -0.
  const offsets = minutesWest.map((minutes) => 0 - Math.round(minutes * 60) * SECOND);
  // Most questions are about the same stretch between two changes as the last one.
  let last = { from: 0, to: 0, offset: 0 };
  function getOffset(instant: number): number {
    if (!(instant >= last.from && instant < last.to)) {
      const index = firstAtLeast(changes, instant + 1);
      last = { from: changes[index - 1] ?? -Infinity, to: changes[index] as number, offset: offsets[index] as number };
    }
    return last.offset;
  }
  return { name, getOffset, changes };
}

export function findIanaZone(name: string): IanaZone | undefined {
  // moment looks names up in a plain object, where "constructor" would be found.
  const couldBeName = /^[a-z][\w+/-]*$/i.test(name) && !(name.toLowerCase() in Object.prototype);
  const rules = couldBeName ? moment.tz.zone(name) : null;
  if (!rules) return undefined;
  if (!loaded.has(rules.name)) loaded.set(rules.name, createZone(rules));
  return loaded.get(rules.name);
}

export function findWindowsZone(name: string): IanaZone | undefined {
  return findIanaZone(WINDOWS_NAMES.get(name.toLowerCase()) ?? '');
}

/** A zone that a person named. `source` is the argument or option that held it. */
export function requireZone(name: string, source = 'timezone'): IanaZone {
  const zone = findIanaZone(name.trim().replaceAll(' ', '_')) ?? findWindowsZone(name.trim());
  // IANA's EST and MST have no summer time, but those who type them mean places that do.
  if (zone && zone.name !== 'EST' && zone.name !== 'MST') return zone;
  const problem = zone ? 'could mean several zones' : 'is not a known zone';
  const hint = zone || /\d/.test(name) ? '' : didYouMean(name, moment.tz.names());
  throw new InvalidInput(
    `${source} "${shorten(name, 60)}" ${problem}. Give an IANA name such as Europe/Berlin.${hint}`,
  );
}

/** The zone that `--timezone` names, or else the machine's. */
export function requireUserZone(option: string | undefined): IanaZone {
  if (option) return requireZone(option, '--timezone');
  return requireZone(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? '', "Set --timezone: this machine's zone");
}
