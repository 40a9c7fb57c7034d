import { APPROVAL_SCRIPT } from './approval-script.ts';
import { Html, markup } from './html.ts';
import { renderPreview } from './preview.ts';
import { STYLESHEET } from './stylesheet.ts';

/** How far a question has come. `reading` is a copy that cannot approve, for a question that the host asks. */
export type ApprovalStage =
  | { name: 'reading' | 'asking' | 'applying' | 'approved' | 'declined' | 'closed' }
  | { name: 'done' | 'failed'; reply: string };

export interface ApprovalView {
  server: string;
  host: string;
  tool: string;
  summary: { what: string; where?: string; risk?: string };
  preview: string;
  /** Counts the changes that this page has shown. An answer names the one that it is for. */
  revision: number;
  stage: ApprovalStage;
}

const OUTCOMES: Record<Exclude<ApprovalStage['name'], 'asking'>, [tone: string, title: string, detail: string]> = {
  reading: ['plain', 'For reading only.', 'Give your answer where you were asked.'],
  applying: ['plain', 'Approved.', 'Making the change…'],
  approved: ['caution', 'Approved, but not made yet.', 'The assistant has stopped waiting. Tell it to try again.'],
  declined: ['plain', 'Declined.', 'Nothing was changed. You can close this tab.'],
  closed: ['plain', 'This question is closed.', 'It can no longer be answered here.'],
  done: ['good', 'Done.', 'You can close this tab.'],
  failed: ['bad', 'Approved, but it failed.', ''],
};

/** The buttons, or what became of the change. Neither button has the focus, so a stray Enter answers nothing. */
export function renderStage({ stage, revision }: ApprovalView): string {
  if (stage.name === 'asking') {
    return markup`<form method="post"><input type="hidden" name="revision" value="${revision}">
<button name="answer" value="decline">Decline</button>
<button name="answer" value="approve" class="primary">Approve</button></form>`.markup;
  }
  const [tone, title, detail] = OUTCOMES[stage.name];
  const reply = 'reply' in stage && markup`<pre>${stage.reply}</pre>`;
  return markup`<div class="outcome ${tone}"><strong>${title}</strong> ${detail}${reply}</div>`.markup;
}

export function renderApprovalPage(view: ApprovalView): string {
  const { server, host, tool, summary, preview, revision } = view;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${summary.what} · ${server}</title><link rel="icon" href="data:,"><style>${new Html(STYLESHEET)}</style></head>
<body data-revision="${revision}"><main>
<header>
<p class="asker"><strong>${host}</strong> asks <strong>${server}</strong> to run <code>${tool}</code></p>
${revision > 1 && markup`<p class="warning">This is no longer the change that you first saw. Read it again.</p>`}
<h1>${summary.what}</h1>
${summary.where && markup`<p class="where">${summary.where}</p>`}
${summary.risk && markup`<p class="warning">${summary.risk}</p>`}
</header>
<div id="stage" aria-live="polite">${new Html(renderStage(view))}</div>
<section><h2>The whole change</h2>${renderPreview(preview)}</section>
</main><script>${new Html(APPROVAL_SCRIPT)}</script></body></html>`.markup;
}
