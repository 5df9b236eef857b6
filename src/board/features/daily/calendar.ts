/** Dates, written as `2027-01-31`, and runs of them. */

import type { Translator } from '../../../words/translator.js';

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** By the device's own clock and time zone. */
export function today(): string {
  const now = Date.now();
  return dateAt(now - new Date(now).getTimezoneOffset() * MINUTE_MS);
}

export function dayBefore(date: string): string {
  return dateAt(Date.parse(date) - DAY_MS);
}

/** The days in a row as they stand on a date. A streak is not broken until a whole day is missed. */
export function streaksOf(
  played: readonly string[],
  on: string,
): { current: number; longest: number } {
  const runs = new Map<string, number>();
  for (const date of [...played].sort()) runs.set(date, 1 + (runs.get(dayBefore(date)) ?? 0));
  return {
    current: runs.get(on) ?? runs.get(dayBefore(on)) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}

const STYLES = {
  short: { day: 'numeric', month: 'short' },
  long: { dateStyle: 'long' },
} as const;

export function dateText(date: string, { lang }: Translator, style: keyof typeof STYLES): string {
  return new Date(date).toLocaleDateString(lang, { ...STYLES[style], timeZone: 'UTC' });
}
