// The peer, in a process of its own: `node-ical FILE START END` prints its times and every occurrence's start.
import ical from 'node-ical';
import { alternate, timed } from '../../measure.ts';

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
const found = month();
const cold = performance.now() - began;
const { warm } = await alternate({ warm: () => timed(month) }, { rounds: 5, warmUp: 3 });
const starts = found.map((one) => one.start.toISOString().slice(0, one.isFullDay ? 10 : 19));
console.log(JSON.stringify({ cold, warm, starts } satisfies PeerResult));
