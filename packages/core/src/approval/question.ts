import type { ApprovalStatus } from '../audit/records.ts';
import type { Caller } from '../define/context.ts';
import type { Summary } from '../define/tool.ts';
import { digest } from '../digest.ts';
import { Refused } from '../errors.ts';
import type { Exchange } from '../exchange.ts';
import { findHost } from '../hosts/clients.ts';
import { printable } from '../text/printable.ts';
import { type Proposal, readPreview, readSummary } from './policy.ts';

/** Tags for the model, fences and a diff's headers say nothing to a person. */
const SAYS_NOTHING = /^(?:<\/?untrusted-\d+>|`{3,}\w*|={10,}|Index: .*|(?:---|\+\+\+|@@) .*|)$/;

/** What a person is asked, whichever way. Its texts are safe to show. */
export interface Question {
  server: string;
  host: string;
  tool: string;
  summary: Summary;
  preview: string;
  /** Why a person is needed even under `--approve none`. */
  insistence?: string;
  /** The same for the same call. */
  call: string;
  /** The same for the same call and the same change. */
  subject: string;
}

/** Hears each verdict, for the audit log. */
export type NoteStatus = (status: ApprovalStatus) => void;

function toLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim();
}

/** For a plan that gives none. */
function summarisePreview(preview: string, tool: string): Summary {
  const lines = preview.split('\n', 50).filter((line) => !SAYS_NOTHING.test(line.trim()));
  const [what = `Run ${tool}`, ...rest] = lines;
  return { what, where: rest.slice(0, 3).join(' · ') };
}

export function identifyCall(server: string, caller: Caller, { tool, input }: Omit<Proposal, 'plan'>): string {
  return digest(JSON.stringify([server, caller.id, tool.name, input]));
}

export function buildQuestion(server: string, { caller, client }: Exchange, { tool, input, plan }: Proposal): Question {
  const preview = readPreview(plan);
  const { what, where, risk } = readSummary(plan) ?? summarisePreview(preview, tool.name);
  const risks = [risk, plan.needsPerson].filter(Boolean).join('. ');
  const summary = { what: toLine(what), where: toLine(where ?? '') || undefined, risk: toLine(risks) || undefined };
  const call = identifyCall(server, caller, { tool, input });
  return {
    server,
    host: findHost(client)?.title ?? toLine(client ?? 'A host').slice(0, 80),
    tool: tool.name,
    summary,
    preview: printable(preview),
    insistence: plan.needsPerson,
    call,
    subject: digest(JSON.stringify([call, summary, preview, plan.basis])),
  };
}

function describeRemedy({ insistence }: Question): string {
  return insistence ?? "To leave approval to the host's own prompt, the user can start the server with --approve none.";
}

export function declined(): Refused {
  return new Refused('Nothing was changed: the person did not approve. Ask them what they want instead.');
}

export function unanswered(question: Question): Refused {
  const cause = 'the question was dismissed, or nobody is at this host to answer it';
  return new Refused(
    `Nothing was changed: ${cause}. Nobody has said no. For unattended runs: ${describeRemedy(question)}`,
  );
}

export function cannotAsk(question: Question, detail = ''): Refused {
  const cause = `a person must approve this, and this host cannot ask one${detail}`;
  return new Refused(`Nothing was changed: ${cause}. ${describeRemedy(question)}\n`, { excerpt: question.preview });
}
