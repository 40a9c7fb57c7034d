import { expect, onTestFinished, test, vi } from 'vitest';
import { exit } from './shutdown.ts';

test('a second reason to stop closes nothing again, and waits for the first', async () => {
  const events = [];
  const exited = vi.spyOn(process, 'exit').mockImplementation((code) => events.push(`exit ${code}`));
  onTestFinished(() => exited.mockRestore());
  const runtime = {
    gate: { close() {}, async idle() {} },
    watches: { async close() {} },
    closeBackends: async () => events.push('close'),
  };
  await Promise.all([exit(0, runtime), exit(1, runtime)]);
  expect(events).toEqual(['close', 'exit 0']);
});
