import type { Figure } from './suite.ts';

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US', value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

/** Prints a Markdown table a row at a time, so that a long run shows its progress. */
export function table(title: string, headings: string[]): (cells: string[]) => void {
  const row = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(headings);
  row(headings.map(() => '---'));
  return row;
}

function verdict({ ours, target }: Figure, ratio: number): string {
  if (!target) return '';
  const [goal, isMet] =
    'ratio' in target
      ? [`${target.ratio}×`, ratio >= target.ratio]
      : [`≤ ${formatNumber(target.atMost)}`, ours <= target.atMost];
  return `${goal}: ${isMet ? 'met' : '**missed**'}`;
}

export function figureTable(title: string): (figure: Figure) => void {
  const row = table(title, ['Figure', 'Ours', 'Peer', 'Times better', 'Target']);
  return (figure) => {
    const { label, unit, ours, peer } = figure;
    const ratio = !peer ? Number.NaN : unit === 'per s' ? ours / peer.value : peer.value / ours;
    const theirs = peer ? [`${formatNumber(peer.value)} ${unit} (${peer.name})`, formatNumber(ratio)] : ['', ''];
    row([label, `${formatNumber(ours)} ${unit}`, ...theirs, verdict(figure, ratio)]);
  };
}
