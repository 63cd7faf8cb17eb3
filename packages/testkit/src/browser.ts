import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { onCleanUp } from './clean-up.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser for tests: `TASKLANE_TEST_BROWSER`, else Chromium or Chrome on PATH. */
export function findBrowser(): string | undefined {
  const { TASKLANE_TEST_BROWSER, PATH = '' } = process.env;
  const candidates = NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  return TASKLANE_TEST_BROWSER || candidates.find((path) => existsSync(path));
}

/** Starts that browser, headless. Clean-up closes it. */
export async function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('Install Chromium, or set TASKLANE_TEST_BROWSER.');
  const { chromium } = await import('playwright-core');
  const args = ['--disable-gpu', '--disable-quic'];
  const browser = await chromium.launch({ executablePath, args });
  onCleanUp(() => browser.close());
  return browser;
}

/** A loopback port that nothing listens on now. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}
