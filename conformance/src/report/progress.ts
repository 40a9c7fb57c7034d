/** On a terminal, one line that is rewritten. Elsewhere, one line for each label's part before its colon. */
export function progressLine(): (label: string) => void {
  const announced = new Set(['']);
  return (label) => {
    const [run = ''] = label.split(':');
    if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${label}`);
    else if (!announced.has(run)) process.stderr.write(`Checking ${run}\n`);
    announced.add(run);
  };
}
