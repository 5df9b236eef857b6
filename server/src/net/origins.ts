/** The sites whose pages may connect. */

import { refuse } from '../../../src/server-entry.js';

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
/** A star may only stand for the subdomains in front of a name. */
const PATTERN = /^\w+:\/\/(\*\.)?[^*]+$/;

/** A page's whole address will do, since that is what people copy. */
export function checkOrigin(text: string): string {
  if (text === '*') return text;
  const origin = URL.parse(text)?.origin ?? '';
  if (PATTERN.test(origin)) return origin;
  const wanted = 'like https://example.com or https://*.example.com, or *';
  return refuse('invalid-argument', 'an origin', wanted, text);
}

export function isAllowed(origin: string, patterns: readonly string[]): boolean {
  if (!patterns.length) return LOOPBACK.test(origin);
  return patterns.some((pattern) => {
    if (!pattern.includes('*')) return origin === pattern;
    const [before, after] = pattern.split('*');
    return origin.startsWith(before) && origin.endsWith(after);
  });
}
