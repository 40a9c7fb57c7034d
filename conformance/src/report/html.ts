import { RULES } from '../checks/all.ts';
import { excerpt } from '../json.ts';
import type { Report, Result, Run } from '../judge.ts';
import { escapeMarkup, explainResult, groupProblems, labelRun } from './text.ts';

const LONGEST_MESSAGE = 6000;
const STYLE = `
  :root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
  body { margin: 2rem auto; max-width: 75rem; padding: 0 1rem }
  table { border-collapse: collapse; width: 100% }
  th, td { border-bottom: 1px solid #8884; padding: .25rem .6rem; text-align: left; vertical-align: top }
  thead th { min-width: 6.5rem; position: sticky; top: 0; background: Canvas }
  pre { font-size: 12px; margin: 0; max-height: 20rem; overflow: auto; overflow-wrap: anywhere; white-space: pre-wrap }
  small { display: block; font-weight: normal; opacity: .7 }
  summary { cursor: pointer; font-weight: 600; margin: .8rem 0 }
  .transcript { table-layout: fixed }
  .pass { color: #1a7f37 } .warn { color: #b06a00 } .fail { color: #d1242f } .skip { opacity: .5 }
  td.warn, td.fail { font-weight: 600 } .differs { background: #d1242f22 }
`;

const json = (value: unknown): string =>
  `<pre>${escapeMarkup(excerpt(typeof value === 'string' ? value : JSON.stringify(value, undefined, 1), LONGEST_MESSAGE))}</pre>`;

function table(headings: string[], rows: string[], kind = ''): string {
  const head = headings.map((heading) => `<th>${escapeMarkup(heading)}</th>`).join('');
  return `<table class="${kind}"><thead><tr>${head}</tr></thead><tbody>${rows.join('\n')}</tbody></table>`;
}

function cell(result: Result | undefined): string {
  return result
    ? `<td class="${result.status}" title="${escapeMarkup(result.reason ?? '')}">${result.status}</td>`
    : '<td></td>';
}

function matrix(runs: Run[]): string {
  const rows = RULES.flatMap(({ id, level, expects }) => {
    const results = runs.map((run) => run.results.find((result) => result.id === id));
    return results.some(Boolean)
      ? [`<tr><th>${id}<small>${level}: ${escapeMarkup(expects)}</small></th>${results.map(cell).join('')}</tr>`]
      : [];
  });
  return table(['Check', ...runs.map(labelRun)], rows);
}

function problems(runs: Run[]): string[] {
  return [
    ...groupProblems(runs).map(
      ({ result, title, where }) =>
        `<h3 class="${result.status}">${title}<small>${escapeMarkup(where)}</small></h3>${json(explainResult(result).join('\n'))}`,
    ),
    ...runs.flatMap((run) =>
      run.skipped ? `<p class="skip">${escapeMarkup(`${labelRun(run)}: ${run.skipped}`)}</p>` : [],
    ),
  ];
}

function transcript(run: Run): string {
  const row = (step: string, columns: unknown[], kind = ''): string =>
    `<tr class="${kind}">${columns.map((value, index) => `<td>${index === 0 ? `<b>${escapeMarkup(step)}</b>` : ''}${json(value)}</td>`).join('')}</tr>`;
  const body = run.pairs
    ? table(
        ['Sent', 'stdio', 'HTTP'],
        run.pairs.map(({ step, sent, stdio, http, difference }) =>
          row(step, [sent, stdio, http], difference && 'differs'),
        ),
        'transcript',
      )
    : table(
        ['Sent', 'Received'],
        (run.transcript ?? []).map(({ step, sent, received, silence, http }) =>
          row(step, [sent, received.length > 0 ? received : (silence ?? http?.status ?? '')]),
        ),
        'transcript',
      );
  return `<details><summary>${run.pairs ? 'Side by side' : 'Transcript'}: ${escapeMarkup(labelRun(run))}</summary>${body}</details>`;
}

function section({ server, conforms, runs }: Report): string {
  const title = `<h2>${escapeMarkup(server)} <span class="${conforms ? 'pass' : 'fail'}">${conforms ? 'conforms' : 'does not conform'}</span></h2>`;
  const comparisonsFirst = runs.toSorted((a, b) => Number(Boolean(b.pairs)) - Number(Boolean(a.pairs)));
  return [
    title,
    ...problems(runs),
    `<details open><summary>Matrix</summary>${matrix(runs)}</details>`,
    ...comparisonsFirst.map(transcript),
  ].join('\n');
}

/** One page that needs no other file and runs no script. */
export function htmlReport(reports: Report[]): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>MCP conformance</title><style>${STYLE}</style></head>
<body><h1>MCP conformance</h1>
${reports.map(section).join('\n')}
</body></html>
`;
}
