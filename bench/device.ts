/** Getting a table in Chromium: how long it takes, and how long the page is ever held up. */

import { existsSync, readFileSync } from 'node:fs';
import type { Browser } from 'puppeteer-core';
import type { RulesInput } from '../src/engine.js';
import { launchChromium, newTab } from '../test/support/chromium.js';
import { pageWith, serve } from '../test/support/server.js';
import { megabytes, printHead, printRow, seconds } from './report.js';

/** What probes/page.js adds to the page. */
interface ProbedPage {
  timeStrategy(rules: RulesInput): Promise<{ firstMs: number; longestWaitMs: number }>;
}

/** A policy for each way of solving, which leaves the page no better one. */
const POLICIES = {
  Worker: '',
  'Slices, WebAssembly': "worker-src 'none'",
  'Slices, JavaScript': "worker-src 'none'; script-src 'self'",
};

/** The same game as `standard`, since every keep is worth 50, but with no bundled table. */
const STANDARD_UNBUNDLED: RulesInput = { minBank: 50 };

/** The peak memory of the largest renderer, which takes in its workers. Only Linux tells. */
async function rendererPeak(browser: Browser): Promise<number> {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const kilobytes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => `/proc/${id}/status`)
    .filter(existsSync)
    .map((path) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(path, 'utf8'))?.[1]));
  return kilobytes.length ? Math.max(...kilobytes) * 1024 : NaN;
}

async function measure(name: string, rules: RulesInput, policy = '', slowdown = 1): Promise<void> {
  const site = await serve();
  const browser = await launchChromium();
  try {
    site.headers['content-security-policy'] = policy;
    site.routes.set('/', pageWith('<script type="module" src="/bench/probes/page.js"></script>'));
    const page = await newTab(browser);
    await page.goto(site.origin, { waitUntil: 'networkidle0' });
    await page.emulateCPUThrottling(slowdown);
    const before = await rendererPeak(browser);
    const { firstMs, longestWaitMs } = await page.evaluate(
      (input) => (window as unknown as ProbedPage).timeStrategy(input),
      rules,
    );
    const added = (await rendererPeak(browser)) - before;
    const memory = Number.isNaN(added) ? 'unknown' : megabytes(added);
    printRow(name, `${slowdown}×`, seconds(firstMs), `${longestWaitMs.toFixed(0)} ms`, memory);
  } finally {
    await browser.close();
    site.close();
  }
}

export async function run(): Promise<void> {
  printHead('In Chromium', 'Slowdown', 'To the first answer', 'Longest hold-up', 'Memory added');
  await measure('Bundled table, `standard`', 'standard');
  for (const [way, policy] of Object.entries(POLICIES)) {
    await measure(`${way}, \`standard\``, STANDARD_UNBUNDLED, policy);
  }
  for (const [way, policy] of Object.entries(POLICIES)) {
    await measure(`${way}, to 20000`, { target: 20_000 }, policy, 4);
  }
}
