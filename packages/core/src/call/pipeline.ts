// The one path of a call. Its transport has authenticated the caller; the rest is here:
//   scope → validate → run ─────────────────────┐
//                    → plan → approve → apply ──┴→ budget → audit → reply
import { type CallToolResult, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { type CallRecord, callRecord, describeFailure } from '../audit/records.ts';
import type { CatalogTool } from '../catalog.ts';
import type { Content, DataReply, Reply } from '../define/content.ts';
import type { CallContext } from '../define/context.ts';
import type { Plan, WritingTool } from '../define/tool.ts';
import { Failure, messageOf } from '../errors.ts';
import { logUnexpected } from '../log.ts';
import type { Runtime } from '../runtime.ts';
import { redact } from '../secrets/redact.ts';
import { shorten } from '../text/fit.ts';
import { didYouMean } from '../text/words.ts';
import { PendingAnswer, type ReportOutcome } from '../approval/pending-answer.ts';
import { findExemption, readPreview } from '../approval/policy.ts';
import { awaitAnswer } from './await-answer.ts';
import { parseArguments } from './arguments.ts';
import { captionMedia, chooseReplyLimit, cutToBudget, fitReply, measureContent } from './budget.ts';
import { openContext } from './context.ts';
import { type Exchange, InputNeeded } from '../exchange.ts';
import type { Turn } from '../admission/turns.ts';

/** A request that has been let in. */
interface Attempt {
  call: CallContext;
  record: CallRecord;
  turn: Turn;
  commit(): void;
}

type Subject = Pick<CallRecord, 'method' | 'name' | 'arguments'>;

/** Runs any request that reaches a server's code: within the limits, with a context, and on the record. */
export async function perform<Result>(
  runtime: Runtime,
  exchange: Exchange,
  subject: Subject,
  work: (attempt: Attempt) => Promise<Result>,
): Promise<Result> {
  const startedAt = performance.now();
  const record = callRecord(exchange, subject);
  try {
    return await runtime.gate.admit(exchange, async ({ signal, commit }) => {
      const { call, turn, close } = openContext(runtime, exchange, signal);
      try {
        return await work({ call, record, turn, commit });
      } finally {
        await close();
      }
    });
  } catch (error) {
    Object.assign(record, describeFailure(error, exchange));
    if (record.outcome === 'crashed') logUnexpected(error);
    throw error;
  } finally {
    record.ms = Math.round((performance.now() - startedAt) * 10) / 10;
    runtime.audit.write(record);
  }
}

/** Looks a name up among what this caller may use. */
export function inScope<Listed>(available: Map<string, Listed>, kind: string, name: string): Listed {
  const found = available.get(name);
  if (found) return found;
  const message = `Unknown ${kind} "${shorten(name, 100)}".${didYouMean(name, available.keys())} ${kind}s/list shows what you may use.`;
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
}

async function write(
  runtime: Runtime,
  exchange: Exchange,
  { call, record, turn, commit }: Attempt,
  tool: WritingTool<CallContext>,
  { input, dryRun }: ReturnType<typeof parseArguments>,
  onApproved: (report: ReportOutcome) => void,
): Promise<Reply> {
  let plan: Plan;
  try {
    plan = await tool.plan(input, call);
  } catch (error) {
    const isFailure = error instanceof Failure && !dryRun;
    const report = isFailure && (await runtime.approvals()).findWaitingPage(exchange, { tool, input });
    if (report) onApproved(report);
    throw error;
  }
  if (dryRun) {
    record.outcome = 'dry_run';
    const note = 'Dry run: nothing was changed.';
    const preview = cutToBudget(readPreview(plan), call.budget - note.length);
    return [preview, note].map((text) => ({ type: 'text', text }));
  }
  const proposal = { tool, input, plan };
  record.approval = findExemption(proposal, runtime.settings.approve);
  if (!record.approval) {
    const report = await (
      await runtime.approvals()
    ).require(exchange, proposal, (status) => {
      record.approval = status;
    });
    if (report) onApproved(report);
  }
  await turn.confirm();
  commit();
  runtime.audit.writeOrRefuse({ ...record, event: 'write', outcome: undefined });
  return plan.apply();
}

function isData(reply: Reply | DataReply<unknown>): reply is DataReply<unknown> {
  return typeof reply === 'object' && 'render' in reply;
}

function structuredCopy({ tool, listing }: CatalogTool, data: unknown, content: Content[]): object {
  if (!listing.outputSchema) return {};
  if (data !== undefined) return { structuredContent: data };
  if (tool.output !== 'text') throw new Error(`${tool.name} declares an output, so its reply must have data.`);
  return { structuredContent: { content: content.find((block) => block.type === 'text')?.text ?? '' } };
}

/** What a client may be told about a failure. */
export function explain(error: unknown, budget: number): string {
  const isExpected = error instanceof Failure || error instanceof ProtocolError;
  const message = isExpected
    ? error.message
    : `Unexpected error: ${messageOf(error)}. The server's stderr has the details.`;
  const excerpt = error instanceof Failure && error.excerpt ? `\n${error.excerpt}` : '';
  return cutToBudget(redact(message) + excerpt, budget);
}

/** One round of a call. A question to a person ends it. */
function runRound(
  runtime: Runtime,
  exchange: Exchange,
  { name, given }: { name: string; given: unknown },
  onApproved: (report: ReportOutcome) => void,
): Promise<CallToolResult> {
  return perform(runtime, exchange, { method: 'tools/call', name, arguments: given }, async (attempt) => {
    const listed = inScope(runtime.catalogs[exchange.caller.scope].tools, 'tool', name);
    const { tool, schema } = listed;
    const parsed = parseArguments(tool, schema, given);
    const reply = await (tool.effect === 'read'
      ? tool.run(parsed.input, attempt.call)
      : write(runtime, exchange, attempt, tool, parsed, onApproved));
    const { budget, mostLines } = attempt.call;
    const fitting = { budget, mostLines, revision: exchange.revision, isStructured: 'outputSchema' in listed.listing };
    const { content, data } = await fitReply(isData(reply) ? reply.render(reply.data) : reply, fitting);
    attempt.record.size = measureContent(content);
    return { content: captionMedia(content), ...structuredCopy(listed, isData(reply) ? reply.data : data, content) };
  });
}

export async function callTool(
  runtime: Runtime,
  exchange: Exchange,
  name: string,
  given: unknown,
): Promise<CallToolResult> {
  const startedAt = performance.now();
  let reportOutcome: ReportOutcome | undefined;
  // A host's form is answered by the client, which calls again. An answer on the page is waited for here.
  const runRounds = async (round: Exchange): Promise<CallToolResult> => {
    try {
      return await runRound(runtime, round, { name, given }, (report) => (reportOutcome = report));
    } catch (error) {
      if (!(error instanceof PendingAnswer)) throw error;
      reportOutcome = undefined;
      await awaitAnswer(error, exchange, startedAt);
      reportOutcome = error.reportOutcome;
      return runRounds({ ...exchange, answers: exchange.answers ?? {} });
    }
  };
  const result = await runRounds(exchange).catch((error: unknown): CallToolResult => {
    if (error instanceof InputNeeded || error instanceof ProtocolError) throw error;
    const { budget } = chooseReplyLimit(runtime.settings, exchange.client);
    return { isError: true, content: [{ type: 'text', text: explain(error, budget) }] };
  });
  reportOutcome?.({
    isError: result.isError === true,
    reply: result.content.find((block) => block.type === 'text')?.text ?? '',
  });
  return result;
}
