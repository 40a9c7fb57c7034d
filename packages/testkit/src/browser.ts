import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { scratchDir } from './scratch.ts';
import { findProgram } from './surroundings.ts';

export const CHROMIUM: string | undefined = findProgram('chromium') ?? findProgram('google-chrome');

export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}

/** A program for `BROWSER` that opens nothing, and notes each address that it is given. It needs a POSIX shell. */
export function recordingBrowser(): { program: string; opened(): string[] } {
  const folder = scratchDir({ browser: '#!/bin/sh\necho "$1" >> "${0%/*}/opened"\n', opened: '' });
  const program = join(folder, 'browser');
  chmodSync(program, 0o755);
  return { program, opened: () => readFileSync(join(folder, 'opened'), 'utf8').split('\n').filter(Boolean) };
}
