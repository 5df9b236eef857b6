/** Traces of a page's main thread in Chromium. */

import type { Page } from 'puppeteer-core';

/** An event of Chromium's trace. Durations are in microseconds. */
export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  /** The part of `dur` in which the thread ran, which other programs' load does not lengthen. */
  tdur?: number;
  args?: { data?: { weighted_score_delta?: number } };
}

const CATEGORIES = ['-*', 'disabled-by-default-devtools.timeline', 'blink.user_timing', 'loading'];
/** The browser's own interface has main threads too. The page's is the one that sets this mark. */
const MARK = 'traced page';
/** A new browser is busy with its own interface for about this long. */
const START_UP_MS = 3000;

export async function startTrace(page: Page, slowdown: number): Promise<void> {
  await new Promise((resume) => setTimeout(resume, START_UP_MS));
  await page.tracing.start({ categories: CATEGORIES });
  await page.evaluate((name) => void performance.mark(name), MARK);
  await page.emulateCPUThrottling(slowdown);
}

/** Gives the events of the page's main thread, and lets the CPU run at full speed again. */
export async function stopTrace(page: Page): Promise<TraceEvent[]> {
  const text = new TextDecoder().decode(await page.tracing.stop());
  await page.emulateCPUThrottling(null);
  const { traceEvents } = JSON.parse(text) as { traceEvents: TraceEvent[] };
  const mark = traceEvents.find(({ name }) => name === MARK);
  if (!mark) throw new Error('The trace has no mark from the page.');
  return traceEvents.filter(({ pid, tid }) => pid === mark.pid && tid === mark.tid);
}

/** How long each task took, in milliseconds. */
export function taskTimes(events: TraceEvent[], clock: 'dur' | 'tdur' = 'dur'): number[] {
  return events.filter(({ name }) => name === 'RunTask').map((task) => (task[clock] ?? 0) / 1000);
}

export function longest(times: number[]): string {
  return `${times.reduce((most, time) => Math.max(most, time)).toFixed(0)} ms`;
}
