/** Finished games: their checks, their order, and how a record stores them. */

import { compareText, type RowFormat, standingIn, storedBatches } from './batch.js';
import type { FindResult, GameResult, Outcome } from './entry.js';
import { PortalError } from './errors.js';

export type { GameResult, Outcome };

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

/** A batch of results as it is stored. */
type Packed = {
  variant: string;
  level: string;
  results: [id: string, outcome: Outcome, at: number][];
}[];

/** Of two results with one id, the earlier finish stands. */
export function resultsFormat(recordId: string): RowFormat<GameResult> {
  return {
    area: 'record',
    id: recordId,
    fullBatch: 500,
    compare: compareResults,
    pack: (rows): Packed =>
      groupResults(rows).map(({ variant, level, results }) => ({
        variant,
        level,
        results: results.map(({ id, outcome, at }) => [id, outcome, at]),
      })),
    unpack: (data) =>
      (data as Packed).flatMap(({ variant, level, results }) =>
        results.map(([id, outcome, at]) => checkResult({ id, level, variant, outcome, at })),
      ),
  };
}

/** Looks in `records`, to which it adds each stored record when that is first asked for. */
export function resultFinder(records = new Map<string, Map<string, GameResult>>()): FindResult {
  return (recordId, resultId) => {
    const format = resultsFormat(recordId);
    if (!records.has(recordId)) records.set(recordId, standingIn(format, storedBatches(format)));
    return records.get(recordId)?.get(resultId);
  };
}
