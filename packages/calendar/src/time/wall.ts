// A "wall" time is what a clock shows, held as the milliseconds that it would be in UTC. An "instant" is a real moment.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 366 * DAY;
export const DAY_NAMES = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor;
export const timeOfDay = (wall: number): number => modulo(wall, DAY);
export const midnight = (wall: number): number => wall - timeOfDay(wall);
/** Monday is 0. */
export const weekday = (wall: number): number => modulo(Math.floor(wall / DAY) + 3, 7);

/** Months since the start of year 0. */
export function monthOf(wall: number): number {
  const date = new Date(wall);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

export const monthStart = (month: number): number => new Date(0).setUTCFullYear(0, month, 1);
export const dayOfMonth = (wall: number): number => new Date(wall).getUTCDate();

/** From the digits of year, month, day, hour, minute and second. Undefined if no calendar has such a time. */
export function wallFrom(fields: (string | undefined)[]): number | undefined {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = fields.map((field) => Number(field ?? 0));
  const date = year < 100 ? monthStart(year * 12 + month - 1) + (day - 1) * DAY : Date.UTC(year, month - 1, day);
  const time = hour * HOUR + minute * MINUTE + second * SECOND;
  const isReal = month >= 1 && month <= 12 && day >= 1 && (day <= 28 || dayOfMonth(date) === day);
  return isReal && minute < 60 && second <= 60 && time <= DAY ? date + time : undefined;
}

export const isoWall = (wall: number): string => new Date(wall).toISOString().slice(0, 19);
export const isoDate = (wall: number): string => isoWall(wall).slice(0, 10);
export const compactWall = (wall: number): string => isoWall(wall).replace(/[-:]/g, '');
export const namedDate = (wall: number): string => `${DAY_NAMES[weekday(wall)]} ${isoDate(wall)}`;
export const clock = (wall: number): string => isoWall(wall).slice(11, wall % MINUTE === 0 ? 16 : 19);

export function isoOffset(offset: number): string {
  return `${offset < 0 ? '-' : '+'}${clock(Math.abs(offset)).slice(0, 5)}`;
}

/** The index of the first item of a sorted list that is at least `value`. */
export function firstAtLeast(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
