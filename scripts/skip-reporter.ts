import type { Reporter, TestModule } from 'vitest/node';

const EXCUSED = /needs (Docker|the internet)/;

/** Names every skipped test. With FAIL_ON_SKIP set, a skip fails the run unless it needs Docker or the internet. */
export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const counts = { passed: 0, failed: 0, skipped: 0, pending: 0 };
    for (const test of modules.flatMap((module) => [...module.children.allTests()])) {
      const result = test.result();
      counts[result.state] += 1;
      if (result.state !== 'skipped') continue;
      const label = `${test.fullName}${result.note ? ` (${result.note})` : ''}`;
      const isForbidden = Boolean(process.env.FAIL_ON_SKIP) && !EXCUSED.test(label);
      console.log(`${isForbidden ? 'Must not be skipped' : 'Skipped'}: ${label}`);
      if (isForbidden) process.exitCode = 1;
    }
    console.log(`${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`);
  }
}
