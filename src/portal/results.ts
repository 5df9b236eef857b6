/** Finished games: their checks, their order, and which of two with one id stands. */

import { PortalError } from './errors.js';

/** How a game ended for the player. */
export type Outcome = 'win' | 'loss' | 'draw';

/** One finished game. */
export interface GameResult {
  /** The same for every play of this game, on any device. */
  readonly id: string;
  /** The opponent's level. */
  readonly level: string;
  /** The rule set, in a readable form. */
  readonly variant: string;
  /** How it ended for the player. */
  readonly outcome: Outcome;
  /** When it ended, in milliseconds since 1970, as from `Date.now()`. */
  readonly at: number;
}

/** The results under one rule set and level. */
export interface RecordGroup {
  /** The rule set. */
  readonly variant: string;
  /** The opponent's level. */
  readonly level: string;
  /** Oldest first. */
  readonly results: readonly GameResult[];
  /** How many results have each outcome. */
  readonly totals: Readonly<Record<Outcome, number>>;
}

const OUTCOMES: readonly unknown[] = ['win', 'loss', 'draw'];
const LONGEST_TEXT = 2000;
/** The last moment that a `Date` can hold. */
const LATEST = 8.64e15;

function refuse(field: string, allowed: string): never {
  throw new PortalError('invalid-argument', `a result's ${field} must be ${allowed}`);
}

function checkText(field: string, value: unknown): string {
  if (typeof value === 'string' && value.length <= LONGEST_TEXT) return value;
  return refuse(field, `a string of up to ${LONGEST_TEXT} characters`);
}

/** A frozen copy of a result, without any other fields. */
export function checkResult(value: unknown): GameResult {
  const { id, level, variant, outcome, at } = (value ?? {}) as Record<string, unknown>;
  if (!OUTCOMES.includes(outcome)) refuse('outcome', 'win, loss or draw');
  if (typeof at !== 'number' || !(at >= 0 && at <= LATEST)) refuse('at', 'a time in milliseconds');
  return Object.freeze({
    id: checkText('id', id),
    level: checkText('level', level),
    variant: checkText('variant', variant),
    outcome: outcome as Outcome,
    at,
  });
}

/** By code unit, so that every device and language agrees. */
function compareText(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

/** Earliest first. Every field breaks ties, so that records merge alike in any order. */
function compareResults(a: GameResult, b: GameResult): number {
  return (
    a.at - b.at ||
    compareText(a.id, b.id) ||
    compareText(a.outcome, b.outcome) ||
    compareText(a.variant, b.variant) ||
    compareText(a.level, b.level)
  );
}

/** The earliest finish of each game, by id. Of two equal results, the first given stands. */
export function earliestById(results: readonly GameResult[]): Map<string, GameResult> {
  const earliest = new Map<string, GameResult>();
  for (const result of results) {
    const rival = earliest.get(result.id);
    if (!rival || compareResults(result, rival) < 0) earliest.set(result.id, result);
  }
  return earliest;
}

/** Results by rule set and then level, each in the order in which they were first played. */
export function groupResults(results: Iterable<GameResult>): RecordGroup[] {
  type Growing = RecordGroup & { results: GameResult[]; totals: Record<Outcome, number> };
  const variants = new Map<string, Map<string, Growing>>();
  for (const result of [...results].sort(compareResults)) {
    const { variant, level } = result;
    const levels = variants.get(variant) ?? new Map<string, Growing>();
    const group: Growing = levels.get(level) ?? {
      variant,
      level,
      results: [],
      totals: { win: 0, loss: 0, draw: 0 },
    };
    variants.set(variant, levels.set(level, group));
    group.results.push(result);
    group.totals[result.outcome]++;
  }
  return [...variants.values()].flatMap((levels) => [...levels.values()]);
}
