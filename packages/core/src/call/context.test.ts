import { expect, test } from 'vitest';
import { contextOf } from './context.ts';

test("a context, and a copy that a handler spreads, has its own call's signal", () => {
  const controllers = [new AbortController(), new AbortController()];
  const [first, second] = controllers.map((controller) => contextOf({ budget: 1 }, controller, { shop: 'open' }));
  controllers[0].abort();
  expect({ ...first }).toMatchObject({ budget: 1, shop: 'open', signal: controllers[0].signal });
  expect([first.signal.aborted, second.signal.aborted]).toEqual([true, false]);
});
