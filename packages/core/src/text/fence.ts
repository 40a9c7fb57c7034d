/** Longer than any run of backticks in the text, so that a Markdown file cannot close it. */
export function chooseFence(text: string): string {
  const longestRun = text.match(/`{3,}/g)?.reduce((most, { length }) => Math.max(most, length), 0) ?? 2;
  return '`'.repeat(longestRun + 1);
}

/** The form in which the approval page finds a diff in a preview. */
export function fenceDiff(diff: string): string {
  const fence = chooseFence(diff);
  return `${fence}diff\n${diff}\n${fence}`;
}
