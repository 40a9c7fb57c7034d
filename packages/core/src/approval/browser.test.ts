import { expect, test } from 'vitest';
import { hasBrowser } from './browser.ts';

test.each([
  [{}, 'linux', false],
  [{ WAYLAND_DISPLAY: 'wayland-0' }, 'linux', true],
  [{}, 'darwin', true],
  [{ SSH_CONNECTION: 'there' }, 'darwin', false],
  [{ SSH_CONNECTION: 'there', BROWSER: 'forward-to-my-desk' }, 'linux', true],
  [{ DISPLAY: ':0', BROWSER: 'none' }, 'linux', false],
  [{ CI: 'true' }, 'win32', false],
])('with %j on %s, there is a browser: %s', (env, platform, expected) => {
  expect(hasBrowser(env, platform)).toBe(expected);
});
