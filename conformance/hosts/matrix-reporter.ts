import type { Reporter, TestModule, TestSuite } from 'vitest/node';

const COLUMNS = ['calendar', 'filesystem', 'github', 'postgres', 'long files', 'approval', 'unattended'];
const WIDTH = 13;

/** A test belongs to the column that its name starts with. */
function judge(host: TestSuite, column: string): string {
  const tests = [...host.children.allTests()].filter(({ name }) => name.startsWith(column));
  const states = tests.map((test) => test.result().state);
  if (states.includes('failed')) return 'FAIL';
  return states.length > 0 && states.every((state) => state === 'passed') ? 'pass' : '-';
}

/** Prints a row for each host. */
export default class MatrixReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const hosts = modules.flatMap((module) => [...module.children.suites()]);
    const rows = hosts.map((host) => [host.name, ...COLUMNS.map((column) => judge(host, column))]);
    for (const row of [['', ...COLUMNS], ...rows]) {
      console.log(
        row
          .map((cell) => cell.padEnd(WIDTH))
          .join('')
          .trimEnd(),
      );
    }
  }
}
