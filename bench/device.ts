/** Getting a table in Chromium: how long it takes, and its longest task on the main thread. */

import { existsSync, readFileSync } from 'node:fs';
import type { Browser, Page } from 'puppeteer-core';
import type { RulesInput } from '../src/engine.js';
import { launchChromium, newTab } from '../test/support/chromium.js';
import { pageWith, serve } from '../test/support/server.js';
import { megabytes, printHead, printRow, seconds } from './report.js';
import { longest, startTrace, stopTrace, taskTimes } from './trace.js';

/** What probes/page.js adds to the page. */
interface ProbedPage {
  timeStrategy(rules: RulesInput): Promise<number>;
}

/** A policy for each way of solving, which leaves the page no better one. */
const POLICIES = {
  Worker: '',
  'Slices, WebAssembly': "worker-src 'none'",
  'Slices, JavaScript': "worker-src 'none'; script-src 'self'",
};

/** The same game as `standard`, since every keep is worth 50, but with no bundled table. */
const STANDARD_UNBUNDLED: RulesInput = { minBank: 50 };

/** The most memory that each process has held, in bytes, by its id. Only Linux tells. */
async function peaks(browser: Browser): Promise<Record<number, number>> {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peakOf = (status: string): number =>
    existsSync(status)
      ? 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1])
      : NaN;
  return Object.fromEntries(processInfo.map(({ id }) => [id, peakOf(`/proc/${id}/status`)]));
}

/** The time comes back through the console, since a call into the page may last only 3 minutes. */
function timeStrategy(page: Page, rules: RulesInput): Promise<number> {
  return new Promise((resolve, reject) => {
    page.on('pageerror', reject);
    page.on('console', (message) => message.type() === 'debug' && resolve(Number(message.text())));
    page
      .evaluate((input) => {
        void (window as unknown as ProbedPage).timeStrategy(input).then(console.debug);
      }, rules)
      .catch(reject);
  });
}

async function measure(name: string, rules: RulesInput, policy = '', slowdown = 1): Promise<void> {
  const site = await serve();
  const browser = await launchChromium();
  try {
    site.headers['content-security-policy'] = policy;
    site.routes.set('/', pageWith('<script type="module" src="/bench/probes/page.js"></script>'));
    const page = await newTab(browser);
    await page.goto(site.origin, { waitUntil: 'networkidle0' });
    const before = await peaks(browser);
    await startTrace(page, slowdown);
    const ms = await timeStrategy(page, rules);
    const after = await peaks(browser);
    const events = await stopTrace(page);
    const added = after[events[0].pid] - before[events[0].pid];
    const memory = Number.isNaN(added) ? 'unknown' : megabytes(added);
    printRow(
      name,
      `${slowdown}×`,
      seconds(ms),
      longest(taskTimes(events)),
      longest(taskTimes(events, 'tdur')),
      memory,
    );
  } finally {
    await browser.close();
    site.close();
  }
}

export async function run(): Promise<void> {
  printHead(
    'In Chromium',
    'Slowdown',
    'First answer',
    'Longest task',
    'In CPU time',
    'Memory added',
  );
  for (const slowdown of [1, 4]) {
    await measure('Bundled table, `standard`', 'standard', '', slowdown);
    for (const [way, policy] of Object.entries(POLICIES)) {
      await measure(`${way}, \`standard\``, STANDARD_UNBUNDLED, policy, slowdown);
    }
  }
  for (const [way, policy] of Object.entries(POLICIES)) {
    await measure(`${way}, to 20000`, { target: 20_000 }, policy, 4);
  }
}
