// A "wall" time is what a clock shows, held as the milliseconds that it would be in UTC. An "instant" is a real moment.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 366 * DAY;
const DAY_NAMES = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export const modulo = (value: number, divisor: number): number => value - Math.floor(value / divisor) * divisor;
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

/** From a date and a time written as numbers, such as 20270301 and 93000. Undefined if there is no such time. */
export function wallFrom(date: number, time: number): number | undefined {
  const year = Math.floor(date / 10_000);
  const month = Math.floor(date / 100) % 100;
  const day = date % 100;
  const minute = Math.floor(time / 100) % 100;
  const second = time % 100;
  const opening = year < 100 ? monthStart(year * 12 + month - 1) + (day - 1) * DAY : Date.UTC(year, month - 1, day);
  const elapsed = Math.floor(time / 10_000) * HOUR + minute * MINUTE + second * SECOND;
  const isReal = month >= 1 && month <= 12 && day >= 1 && (day <= 28 || dayOfMonth(opening) === day);
  return isReal && minute < 60 && second <= 60 && elapsed <= DAY ? opening + elapsed : undefined;
}

const MOST_REMEMBERED = 2000;

/** An agenda writes the same few dates and times over and over. */
function remembered(write: (value: number) => string): (value: number) => string {
  const texts = new Map<number, string>();
  return (value) => {
    let text = texts.get(value);
    if (text !== undefined) return text;
    if (texts.size > MOST_REMEMBERED) texts.clear();
    texts.set(value, (text = write(value)));
    return text;
  };
}

const dayNumber = (wall: number): number => Math.floor(wall / DAY);
const dateText = remembered((day) => new Date(day * DAY).toISOString().slice(0, -14));
const namedDateText = remembered((day) => `${DAY_NAMES[weekday(day * DAY)]} ${dateText(day)}`);
const timeText = remembered((time) => new Date(time).toISOString().slice(10, 19));
const clockText = remembered((time) => timeText(time).slice(1, time % MINUTE === 0 ? 6 : undefined));

export const isoDate = (wall: number): string => dateText(dayNumber(wall));
export const isoWall = (wall: number): string => isoDate(wall) + timeText(timeOfDay(wall));
export const compactWall = (wall: number): string => isoWall(wall).replace(/[-:]/g, '');
export const namedDate = (wall: number): string => namedDateText(dayNumber(wall));
export const clock = (wall: number): string => clockText(timeOfDay(wall));
export const isoOffset = remembered((offset) => (offset < 0 ? '-' : '+') + timeText(Math.abs(offset)).slice(1, 6));

/** The index of the first item of a sorted list that is at least `value`. */
export function firstAtLeast(sorted: number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
