// The session: the same steps, in the same order, for every server and transport.
import { REVISION } from '../config.ts';
import { capability, type Transcript } from '../transcript.ts';
import { APPROVAL_STEPS, CANNOT_ASK_STEP, LIMIT_STEPS, SCOPE_STEPS } from './guardrail-steps.ts';
import { HTTP_CLOSING_STEPS, HTTP_STEPS } from './http-steps.ts';
import { CLIENT, META, type Probe } from './probe.ts';
import * as samples from './samples.ts';
import type { Conversation, Step } from './step.ts';

const UNKNOWN_REVISION = '1999-01-01';
const NO_SAFE_CALL = 'no fitting tool is known to be safe and quick; name a call in the config';
const CAN_ASK = { elicitation: { form: {} } };

function initialize(protocolVersion: string, capabilities: object = {}): Probe {
  return { method: 'initialize', params: { protocolVersion, capabilities, clientInfo: CLIENT } };
}

function opening(id: string, capabilities: object = {}, revision = REVISION.legacy): Step[] {
  return [
    { id, era: 'legacy', send: [initialize(revision, capabilities)] },
    { id: 'initialized', era: 'legacy', send: [{ method: 'notifications/initialized', isNotification: true }] },
    { id, era: 'modern', send: [{ method: 'server/discover' }] },
  ];
}

const stillThere = (after: string, isRough = false): Step => ({
  id: `after ${after}`,
  isRough,
  send: (soFar) => [samples.cheapRequest(soFar)],
});

const main: Step[] = [
  ...opening('open', CAN_ASK),
  { id: 'ping', era: 'legacy', send: [{ method: 'ping' }] },
  // Lists are asked for even if undeclared, to hold capabilities against behaviour.
  { id: 'list tools', send: [{ method: 'tools/list', pages: true }] },
  { id: 'list resources', send: [{ method: 'resources/list', pages: true }] },
  { id: 'list resourceTemplates', needs: 'resources', send: [{ method: 'resources/templates/list', pages: true }] },
  { id: 'list prompts', send: [{ method: 'prompts/list', pages: true }] },
  { id: 'bad cursor', needs: 'tools', send: [{ method: 'tools/list', params: { cursor: 'not-a-cursor' } }] },
  {
    id: 'read',
    needs: 'resources',
    send: (soFar) => samples.resourceUris(soFar).map((uri) => ({ method: 'resources/read', params: { uri } })),
    lacking: 'it lists no resource',
  },
  {
    id: 'get',
    needs: 'prompts',
    send: (soFar) => samples.promptSamples(soFar).map((sample) => ({ method: 'prompts/get', params: { ...sample } })),
    lacking: 'every prompt needs arguments',
  },
  { id: 'complete', needs: 'completions', send: samples.completions, lacking: 'nothing has an argument to complete' },
  { id: 'call', needs: 'tools', send: samples.configuredCalls, lacking: 'the config names no call' },
  { id: 'call found', needs: 'tools', send: samples.foundCalls, lacking: NO_SAFE_CALL },
  { id: 'mistyped argument', needs: 'tools', send: samples.mistypedCall, lacking: NO_SAFE_CALL },
  {
    id: 'unknown argument',
    needs: 'tools',
    send: (soFar) => samples.anyCall(soFar, { noSuchArgument: 1 }),
    lacking: NO_SAFE_CALL,
  },
  {
    id: 'unknown tool',
    needs: 'tools',
    send: [{ method: 'tools/call', params: { name: 'no_such_tool', arguments: {} } }],
  },
  {
    id: 'unknown resource',
    needs: 'resources',
    send: [{ method: 'resources/read', params: { uri: 'no-such-scheme://nothing' } }],
  },
  { id: 'unknown prompt', needs: 'prompts', send: [{ method: 'prompts/get', params: { name: 'no_such_prompt' } }] },
  { id: 'unknown method', send: [{ method: 'no/such/method' }] },
  {
    id: 'ids',
    send: (soFar) => [0, 'a-string', Number.MAX_SAFE_INTEGER].map((id) => samples.cheapRequest(soFar, { id })),
  },
  { id: 'unknown notification', varies: true, send: [{ method: 'notifications/no_such_thing', isNotification: true }] },
  stillThere('notification'),
  {
    id: 'at once',
    atOnce: true,
    send: (soFar) =>
      Array.from({ length: 10 }, (_, index) =>
        index % 2 && capability(soFar, 'tools') ? { method: 'tools/list' } : samples.cheapRequest(soFar),
      ),
  },
  {
    id: 'subscribe',
    era: 'legacy',
    send: (soFar) =>
      samples
        .subscribedUris(soFar)
        .flatMap((uri) =>
          ['subscribe', 'unsubscribe'].map((verb) => ({ method: `resources/${verb}`, params: { uri } })),
        ),
    lacking: 'it offers no subscription',
  },
  {
    id: 'listen',
    era: 'modern',
    varies: true,
    send: (soFar) => [
      {
        method: 'subscriptions/listen',
        params: { notifications: { resourceSubscriptions: samples.subscribedUris(soFar) } },
        cancelAfterMs: 5000,
        until: 'notifications/subscriptions/acknowledged',
      },
    ],
  },
  {
    id: 'cancel',
    varies: true,
    send: (soFar) => [
      ...samples.anyCall(soFar, {}, { cancelAfterMs: 0 }),
      samples.cheapRequest(soFar, { cancelAfterMs: 0 }),
    ],
  },
  stillThere('cancel'),
  {
    id: 'cancel slow',
    varies: true,
    send: (soFar) =>
      soFar.config.slow ? [samples.call(soFar, soFar.config.slow, { cancelAfterMs: 200, lingerMs: 1500 })] : [],
    lacking: 'the config names no slow call',
  },
  ...HTTP_STEPS,
  ...SCOPE_STEPS,
  ...APPROVAL_STEPS,
  ...HTTP_CLOSING_STEPS,
];

const hasWrite = ({ config }: Transcript): boolean => config.write !== undefined;

export const SESSION: Conversation[] = [
  // First, while the write has not been made.
  { capabilities: {}, when: hasWrite, steps: [...opening('open unable to ask'), CANNOT_ASK_STEP] },
  { capabilities: CAN_ASK, steps: main },
  { era: 'legacy', capabilities: {}, steps: [{ id: 'unknown revision', send: [initialize(UNKNOWN_REVISION)] }] },
  {
    era: 'legacy',
    capabilities: {},
    steps: [
      ...opening('open oldest', {}, '2024-11-05'),
      {
        id: 'oldest',
        needs: 'tools',
        varies: true,
        send: (soFar) => [{ method: 'tools/list' }, ...samples.configuredCalls(soFar)],
      },
    ],
  },
  {
    era: 'modern',
    capabilities: {},
    steps: [
      {
        id: 'unsupported revision',
        isRough: true,
        send: [
          {
            method: 'server/discover',
            meta: { [`${META}protocolVersion`]: UNKNOWN_REVISION },
            headers: { 'mcp-protocol-version': UNKNOWN_REVISION },
          },
        ],
      },
      {
        id: 'incomplete envelope',
        isRough: true,
        send: [{ method: 'server/discover', meta: { [`${META}clientCapabilities`]: undefined } }],
      },
    ],
  },
  // A client must not send these, so they get a connection of their own, where a crash breaks no MUST.
  {
    capabilities: {},
    steps: [
      ...opening('open for rough input'),
      { id: 'not JSON', isRough: true, send: [{ text: 'this is not JSON' }] },
      stillThere('not JSON', true),
      ...LIMIT_STEPS,
      stillThere('limits', true),
    ],
  },
];
