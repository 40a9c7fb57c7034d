/** How many line ends stand before `position`, counting from `from`. */
export function linesBefore(text: string, position: number = text.length, from = 0): number {
  let lines = 0;
  for (let at = text.indexOf('\n', from); at !== -1 && at < position; at = text.indexOf('\n', at + 1)) lines += 1;
  return lines;
}
