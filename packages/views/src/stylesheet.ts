export const STYLESHEET = `
:root {
  color-scheme: light dark;
  --page: #ffffff; --panel: #f6f8fa; --line: #d1d9e0; --text: #1f2328; --faint: #59636e;
  --accent: #0b5cd5; --on-accent: #ffffff;
  --good: #dafbe1; --good-text: #116329; --bad: #ffebe9; --bad-text: #a40e26; --caution: #fff4d1; --caution-text: #6b4a00;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, 'Liberation Mono', monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1318; --panel: #171d25; --line: #363e49; --text: #e8edf2; --faint: #9ba5b1;
    --accent: #6cabff; --on-accent: #07182e;
    --good: #12301f; --good-text: #7ee2a0; --bad: #3d191d; --bad-text: #ffaba8; --caution: #392c0c; --caution-text: #f5d47c;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 60rem; margin: 0 auto; padding: clamp(1rem, 5vw, 3rem) 1rem 3rem; }
h1 { margin: 0.25rem 0; font-size: clamp(1.3rem, 4vw, 1.75rem); line-height: 1.25; }
h2 { margin: 1rem 0 0.5rem; font-size: 0.9rem; color: var(--faint); }
p { margin: 0; }
code, pre, .where { font-family: var(--mono); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }

.asker { color: var(--faint); font-size: 0.9rem; }
.where { font-size: 0.95rem; }
.warning { margin: 0.75rem 0 0; padding: 0.5rem 0.75rem; border-left: 4px solid; border-radius: 4px; background: var(--caution); color: var(--caution-text); font-weight: 600; }

#stage { position: sticky; top: 0; z-index: 1; padding: 1rem 0; background: var(--page); border-bottom: 1px solid var(--line); }
form { display: flex; gap: 0.75rem; }
button { flex: 0 1 10rem; min-height: 44px; border: 1px solid var(--line); border-radius: 8px; background: var(--panel); color: inherit; font: inherit; font-weight: 600; cursor: pointer; }
button.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
button:disabled { opacity: 0.5; cursor: default; }
.outcome { padding: 0.625rem 0.75rem; border-radius: 8px; background: var(--panel); }
.outcome.good { background: var(--good); color: var(--good-text); }
.outcome.bad { background: var(--bad); color: var(--bad-text); }
.outcome.caution { background: var(--caution); color: var(--caution-text); }
.outcome pre { margin: 0.25rem 0 0; font-size: 0.85rem; white-space: pre-wrap; }
.outcome pre:empty { display: none; }

.preview > p { min-height: 0.75rem; white-space: pre-wrap; }
del, ins { padding: 0.1em 0.25em; border-radius: 4px; }
del { background: var(--bad); color: var(--bad-text); }
ins { background: var(--good); color: var(--good-text); text-decoration: none; }

.diff { margin: 0.5rem 0; border: 1px solid var(--line); border-radius: 8px; overflow: hidden; font: 13px/20px var(--mono); tab-size: 4; }
.rows:not(:last-child) { content-visibility: auto; contain-intrinsic-size: auto 2000px; }
.row { display: flex; }
.row i { flex: none; min-width: 6ch; padding-right: 1ch; color: var(--faint); font-style: normal; text-align: right; user-select: none; }
.row b { flex: none; width: 2ch; font-weight: 400; text-align: center; }
.row span { min-width: 0; white-space: pre-wrap; }
.added { background: var(--good); }
.removed { background: var(--bad); }
.file, .remark { padding: 0.25rem 0.75rem; background: var(--panel); white-space: pre-wrap; }
.file { font-weight: 700; }
.remark { color: var(--faint); }

@media (max-width: 480px) {
  button { flex-grow: 1; }
  .row i:first-child { display: none; }
}
`;
