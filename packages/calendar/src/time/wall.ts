// A "wall" time is what a clock shows, held as the milliseconds that it would be in UTC. An "instant" is a real moment.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 366 * DAY;
/** iCalendar's years have four digits, in any zone. */
export const LAST_WALL = Date.UTC(9999, 11, 30);
const DAY_NAMES = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export const modulo = (value: number, divisor: number): number => value - Math.floor(value / divisor) * divisor;
export const timeOfDay = (wall: number): number => modulo(wall, DAY);
export const midnight = (wall: number): number => wall - timeOfDay(wall);
/** Monday is 0, and 1970 began on a Thursday. */
export const weekday = (wall: number): number => modulo(Math.floor(wall / DAY) + 3, 7);

/** Months since the start of year 0. */
export function toMonthNumber(wall: number): number {
  const date = new Date(wall);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

export const monthStart = (month: number): number => new Date(0).setUTCFullYear(0, month, 1);
export const dayOfMonth = (wall: number): number => new Date(wall).getUTCDate();

/** January is 1. */
export const monthOfYear = (wall: number): number => new Date(wall).getUTCMonth() + 1;

/** From a date and a time written as numbers, such as 20270301 and 93000. Undefined if there is no such time. */
export function buildWall(date: number, time: number): number | undefined {
  const year = Math.floor(date / 10_000);
  const month = Math.floor(date / 100) % 100;
  const day = date % 100;
  const minute = Math.floor(time / 100) % 100;
  const second = time % 100;
  // Date.UTC takes the years up to 99 for 1900 to 1999.
  const opening = year < 100 ? monthStart(year * 12 + month - 1) + (day - 1) * DAY : Date.UTC(year, month - 1, day);
  const elapsed = Math.floor(time / 10_000) * HOUR + minute * MINUTE + second * SECOND;
  const isReal = month >= 1 && month <= 12 && day >= 1 && (day <= 28 || dayOfMonth(opening) === day);
  return isReal && minute < 60 && second <= 60 && elapsed <= DAY ? opening + elapsed : undefined;
}

const MOST_REMEMBERED = 2000;

/** An agenda writes the same few dates and times over and over. */
function memoize(write: (value: number) => string): (value: number) => string {
  const texts = new Map<number, string>();
  return (value) => {
    let text = texts.get(value);
    if (text !== undefined) return text;
    if (texts.size > MOST_REMEMBERED) texts.clear();
    text = write(value);
    texts.set(value, text);
    return text;
  };
}

const toDayNumber = (wall: number): number => Math.floor(wall / DAY);
const formatDate = memoize((day) => new Date(day * DAY).toISOString().replace(/T.*/, ''));
const formatNamedDate = memoize((day) => `${nameWeekday(day * DAY)} ${formatDate(day)}`);
/** As 09:30:00. */
const formatTime = memoize((time) => new Date(time).toISOString().replace(/.*T|\..*/g, ''));
const dropSeconds = (text: string): string => text.slice(0, 'hh:mm'.length);
const formatClock = memoize((time) => (time % MINUTE === 0 ? dropSeconds(formatTime(time)) : formatTime(time)));

export const nameWeekday = (wall: number): string => DAY_NAMES[weekday(wall)] as string;
export const isoDate = (wall: number): string => formatDate(toDayNumber(wall));
export const isoWall = (wall: number): string => `${isoDate(wall)}T${formatTime(timeOfDay(wall))}`;
export const compactWall = (wall: number): string => isoWall(wall).replace(/[-:]/g, '');
export const namedDate = (wall: number): string => formatNamedDate(toDayNumber(wall));
export const clock = (wall: number): string => formatClock(timeOfDay(wall));
export const isoOffset = memoize((offset) => (offset < 0 ? '-' : '+') + dropSeconds(formatTime(Math.abs(offset))));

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
