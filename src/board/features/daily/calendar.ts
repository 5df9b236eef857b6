/** Dates, written as `2027-01-31`, and runs of them. */

import type { Translator } from '../../../words/translator.js';
import { dayBefore } from '../../persistence/attempts.js';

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
