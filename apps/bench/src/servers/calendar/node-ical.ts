// The peer, in a process of its own: `node-ical FILE START END` prints its times and every occurrence's start.
import ical from 'node-ical';

export interface PeerResult {
  /** Reading the file and expanding the range. */
  cold: number;
  /** Expanding it again. */
  warm: number;
  starts: string[];
}

const [file = '', start = '', end = ''] = process.argv.slice(2);
const range = { from: new Date(start), to: new Date(Date.parse(end) - 1) };

const began = performance.now();
const events = Object.values(ical.sync.parseFile(file)).filter((item) => item?.type === 'VEVENT');
const month = () => events.flatMap((event) => ical.expandRecurringEvent(event, range));
month();
const loaded = performance.now();
const found = month();
const ended = performance.now();
const starts = found.map((one) => one.start.toISOString().slice(0, one.isFullDay ? 10 : 19));
console.log(JSON.stringify({ cold: loaded - began, warm: ended - loaded, starts } satisfies PeerResult));
