// A server that can be made to do everything that core has to handle.
import { spawn } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  definePrompt,
  defineResource,
  defineServer,
  defineTool,
  NotFound,
  optionalName,
  sendRequest,
  serve,
  Unavailable,
  untrusted,
  z,
} from '../src/index.ts';

const events = [];
const watchers = new Map();
let counter = 0;

const reader = (name, shape, run, more) =>
  defineTool({ name, description: name, effect: 'read', input: z.object(shape), run, ...more });

const adder = (name, effect) =>
  defineTool({
    name,
    description: name,
    effect,
    input: z.object({
      amount: z.int(),
      risky: z.boolean().optional(),
      insist: z.boolean().optional(),
      ms: z.int().default(0),
      note: z.string().optional(),
      summary: z.object({ what: z.string(), where: z.string().optional(), risk: z.string().optional() }).optional(),
    }),
    async plan({ amount, risky, insist, ms, note, summary }, { takeTurn, roots }) {
      await roots();
      await takeTurn('counter');
      const before = counter;
      return {
        summary,
        preview: `${before} + ${amount}${note ?? ''}`,
        effect: risky ? 'risky' : undefined,
        needsPerson: insist ? 'It is public.' : undefined,
        async apply() {
          events.push('applying');
          if (note === ' and fail') throw new Unavailable('It broke.');
          if (process.env.BLOCKS) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
          else await sleep(ms);
          counter = before + amount;
          if (process.env.LEDGER) appendFileSync(process.env.LEDGER, `${amount}\n`);
          watchers.get('counter')?.();
          return `now ${counter}`;
        },
      };
    },
  });

const tools = [
  reader(
    'echo',
    {
      text: z.string(),
      times: z.int().positive().default(1),
      mode: z.literal('plain').optional(),
      edits: z.array(z.object({ oldText: z.string(), note: z.string().optional() })).optional(),
      password: z.string().optional(),
    },
    ({ text, times }) => text.repeat(times),
  ),
  reader('length', { text: z.string() }, ({ text }) => String(text.length)),
  reader('marked', { text: z.string() }, ({ text }) => untrusted(text, 'prose')),
  reader('counter', {}, () => ({ data: { counter }, render: (data) => `at ${data.counter}` }), {
    output: z.object({ counter: z.int() }),
  }),
  reader('raise', {}, (_input, { flags }) => {
    flags.raise('seen');
    return 'raised';
  }),
  reader('raised', {}, async (_input, { flags }) => String(await flags.isRaised('seen'))),
  reader('events', {}, () => events.join(',')),
  reader('roots', {}, async (_input, { roots }) => String(await roots())),
  reader('media', { bytes: z.int().default(3) }, async ({ bytes }, { reserve }) => {
    await reserve(bytes);
    console.error('loading');
    return [{ type: 'audio', data: Buffer.alloc(bytes).toString('base64'), mimeType: 'audio/wav' }];
  }),
  reader('fetch', { url: z.string() }, async ({ url }) => String((await sendRequest(new URL(url))).body)),
  reader(
    'given',
    {
      count: z.int().optional(),
      flag: z.boolean().optional(),
      day: z.iso.date().optional(),
      choice: z.enum(['a', 'b']).default('a'),
      name: optionalName,
      text: z.string().optional(),
      either: z.union([z.string(), z.int()]).optional(),
      rows: z.array(z.object({ count: z.number().optional(), name: optionalName })).optional(),
    },
    (input) => JSON.stringify(input),
  ),
  reader('spread', {}, (_input, call) => String({ ...call }.signal.aborted)),
  reader('quote', {}, (_input, { key }) => {
    throw new NotFound(`Not ${key}, but:`, { excerpt: 'postgres://me:example@db/x' });
  }),
  reader('wait', { ms: z.int() }, async ({ ms }, { signal, progress }) => {
    events.push('waiting');
    signal.addEventListener('abort', () => events.push('aborted'));
    for (const done of [1, 1, 2]) progress(done, 2);
    return sleep(ms, 'waited');
  }),
  reader('noisy', {}, () => {
    console.log('noise');
    return 'quiet';
  }),
  reader('leak', { crash: z.boolean() }, ({ crash }, { key }) => {
    throw new (crash ? TypeError : Unavailable)(`Bad key ${key} at postgres://me:hunter2@db/x`);
  }),
  reader('child', {}, async (_input, { child }) => String((await child()).pid)),
  adder('add', 'risky'),
  adder('nudge', 'undoable'),
];

serve(
  defineServer({
    name: 'lab',
    version: '1.2.3',
    description: 'A server for tests.',
    options: { probe: { value: 'FILE', help: 'A file that --check reads' } },
    configure: ({ options, secret, backend }) => ({
      probe: options.probe,
      key: secret('LAB_KEY'),
      child: backend(
        async () => spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'ignore' }),
        (child) => new Promise((resolve) => child.once('exit', resolve).kill()),
      ),
    }),
    check: ({ probe }) => (probe ? readFileSync(probe, 'utf8') : 'fine'),
    tools,
    resources: [
      defineResource({
        name: 'item',
        description: 'An item.',
        uri: 'lab://{name}',
        needs: ['counter'],
        read({ name }) {
          if (name === 'missing') throw new NotFound('No such item.');
          return `item ${name}`;
        },
        list: () => Array.from({ length: 250 }, (_, index) => ({ uri: `lab://${index}`, name: String(index) })),
        complete: { name: (typed) => Array.from({ length: 150 }, (_, index) => `${typed}${index}`) },
        watch({ name }, _call, changed) {
          if (name === 'missing') throw new NotFound('No such item.');
          watchers.set(name, changed);
          events.push(`watching ${name}`);
          return () => events.push(`unwatching ${name}`);
        },
      }),
    ],
    prompts: [
      definePrompt({
        name: 'greet',
        description: 'Greets.',
        needs: ['add'],
        input: z.object({ who: z.string(), how: z.string().default('Hello') }),
        get: ({ who, how }) => `${how}, ${who}`,
      }),
    ],
  }),
);
