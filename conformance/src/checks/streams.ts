import { at, entriesAt, isResponse } from '../json.ts';
import { META } from '../session/probe.ts';
import { capability, type Exchange, succeeded, type Transcript } from '../transcript.ts';
import { type Check, inSteps, throughout, unless } from './check.ts';

const ACKNOWLEDGED = 'notifications/subscriptions/acknowledged';
const isProgress = (message: unknown): boolean => at(message, 'method') === 'notifications/progress';
const readSubscriptionId = (message: unknown): unknown => at(message, 'params', '_meta', `${META}subscriptionId`);
const readProgressToken = ({ sent }: Exchange): unknown => at(sent, 'params', '_meta', 'progressToken');

const noProgress = ({ exchanges }: Transcript): string | false =>
  !exchanges.some(({ received }) => received.some(isProgress)) && 'no call reported progress';
const noSubscriptions = (transcript: Transcript): string | false =>
  !entriesAt(capability(transcript)).some(([, offered]) => at(offered, 'subscribe') || at(offered, 'listChanged')) &&
  'it offers no subscription';

function findStrayProgress(exchange: Exchange, { exchanges }: Transcript): string | false {
  // A server may ignore a cancellation, and go on reporting.
  const cancelled = exchanges.filter(({ cancelledAfter }) => cancelledAfter !== undefined).map(readProgressToken);
  const answeredAt = exchange.response === undefined ? Infinity : exchange.received.indexOf(exchange.response);
  const isStray = exchange.received.some((message, index) => {
    const token = at(message, 'params', 'progressToken');
    return (
      isProgress(message) && !cancelled.includes(token) && (token !== readProgressToken(exchange) || index > answeredAt)
    );
  });
  return isStray && 'Progress came for a token that no running request has.';
}

export const STREAM_CHECKS: Check[] = [
  {
    id: 'progress.token',
    level: 'must',
    section: '2026-07-28/basic/patterns/progress#behavior-requirements',
    expects: 'Progress names the token of a request that is still running.',
    inspect: unless(noProgress, throughout(findStrayProgress)),
  },
  {
    id: 'progress.increases',
    level: 'must',
    section: '2026-07-28/basic/patterns/progress#progress-flow',
    expects: 'The progress value increases with each notification.',
    inspect: unless(
      noProgress,
      throughout((exchange) => {
        const own = exchange.received.filter(
          (message) => isProgress(message) && at(message, 'params', 'progressToken') === readProgressToken(exchange),
        );
        const values = own.map((message) => Number(at(message, 'params', 'progress')));
        return (
          values.some((value, index) => value <= (values[index - 1] ?? -Infinity)) &&
          `The values were ${values.slice(0, 20).join(', ')}.`
        );
      }),
    ),
  },
  {
    id: 'cancel.survives',
    level: 'must',
    section: '2026-07-28/basic/patterns/cancellation#timing-considerations',
    expects: 'A cancellation that races with its request does the server no harm.',
    inspect: inSteps('after cancel', (exchange) => !succeeded(exchange) && 'The next request got no result.'),
  },
  {
    id: 'cancel.stops',
    level: 'should',
    section: '2026-07-28/basic/patterns/cancellation#behavior-requirements',
    expects: 'A slow call that is cancelled gets no response.',
    inspect: unless(
      ({ era, transport }) =>
        era === 'modern' && transport === 'http' && 'cancelling closes the stream, so nothing more can be seen',
      inSteps(
        'cancel slow',
        ({ received, cancelledAfter }) =>
          received.slice(cancelledAfter ?? Infinity).some(isResponse) && 'It was answered after it was cancelled.',
      ),
    ),
  },
  {
    id: 'subscriptions.acknowledged',
    level: 'must',
    era: 'modern',
    section: '2026-07-28/basic/patterns/subscriptions#acknowledgment',
    expects: "A subscription's first message is its acknowledgment, with the request's id.",
    inspect: unless(
      noSubscriptions,
      inSteps(
        'listen',
        ({ sent, received }) =>
          at(
            received.find((message) => readSubscriptionId(message) === at(sent, 'id')),
            'method',
          ) !== ACKNOWLEDGED && 'It was not acknowledged first.',
      ),
    ),
  },
  {
    id: 'subscriptions.filtered',
    level: 'must',
    era: 'modern',
    section: '2026-07-28/basic/patterns/subscriptions#opening-a-stream',
    expects: 'No kind of notification is sent that was not asked for.',
    inspect: unless(
      noSubscriptions,
      throughout(
        ({ received }) =>
          received.some((message) => String(at(message, 'method')).endsWith('/list_changed')) &&
          'list_changed was not asked for.',
      ),
    ),
  },
];
