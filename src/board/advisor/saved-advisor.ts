/** What an advisor remembers. docs/formats.md describes the format. */

import { type Edition, EDITIONS } from '../../catalogue/kingdom-come.js';
import {
  checkInteger,
  checkKeyword,
  checkList,
  checkObject,
  checkPoints,
} from '../../game/checks.js';
import { checkDie, type Die } from '../../game/cup.js';
import { resolveRules } from '../../game/resolve-rules.js';
import { parseGame, serializeGame } from '../../game/saved-game.js';
import type { PortalGame } from '../../portal/store.js';
import { afterStep, isUnderWay, pathTo, type Followed, following, type Step } from './following.js';

export const CUP_SIZE = 6;
/** It is below every target that is offered. */
export const MOST_HEAD_START = 950;

/** The player's dice, and the next game. */
export interface Preparation {
  edition: Edition;
  /** For each game, how many the player has of a die, by its name. */
  owned: Record<Edition, Record<string, number>>;
  /** The dice to take. Absent for the best of those that are owned. */
  cup?: Die[];
  against: Die[];
  target: number;
  /** The seat that rolls first. */
  first: number;
  headStarts: number[];
}

export interface SavedAdvisor extends Preparation {
  /** The game as it started, and all that has been tapped in since. */
  game?: { start: string; steps: Step[] };
}

export const UNPREPARED: Preparation = {
  edition: 'KCD2',
  owned: { KCD2: {}, KCD1: {} },
  against: [],
  target: 2000,
  first: 0,
  headStarts: [0, 0],
};

const CODE = 'invalid-save';
/** A long game has about 500. */
const MOST_STEPS = 50_000;

export function writeGame(followed: Followed): SavedAdvisor['game'] {
  const [first, ...rest] = pathTo(followed);
  return { start: serializeGame(first.game), steps: rest.map(({ step }) => step as Step) };
}

/** The engine checks each step by playing it. */
export function readGame(game: SavedAdvisor['game']): Followed | undefined {
  if (!game) return undefined;
  const steps = checkList(CODE, 'steps', game.steps, [0, MOST_STEPS], (name, step): Step =>
    checkObject(CODE, name, step),
  );
  const followed = steps.reduce(afterStep, following(parseGame(game.start)));
  checkList(CODE, 'seats', followed.game.seats, [2, 2], () => 0);
  return followed;
}

function checkCounts(name: string, value: unknown): Record<string, number> {
  const counts = Object.entries(checkObject(CODE, name, value));
  return Object.fromEntries(
    counts.map(([die, count]) => [die, checkInteger(CODE, die, count, [0, CUP_SIZE])]),
  );
}

function check(data: unknown): SavedAdvisor {
  const given = checkObject(CODE, 'a saved advisor', data);
  const owned = checkObject(CODE, 'owned', given.owned);
  const dice = (value: unknown): Die[] => checkList(CODE, 'dice', value, [0, CUP_SIZE], checkDie);
  const points = (name: string, value: unknown): number =>
    checkPoints(CODE, name, value, [0, MOST_HEAD_START]);
  const game = readGame(given.game as SavedAdvisor['game']);
  return {
    edition: checkKeyword(CODE, 'edition', given.edition, Object.keys(EDITIONS) as Edition[]),
    owned: { KCD2: checkCounts('KCD2', owned.KCD2), KCD1: checkCounts('KCD1', owned.KCD1) },
    cup: given.cup === undefined ? undefined : dice(given.cup),
    against: dice(given.against),
    target: resolveRules({ target: given.target as number }).target,
    first: checkInteger(CODE, 'first', given.first, [0, 1]),
    headStarts: checkList(CODE, 'headStarts', given.headStarts, [2, 2], points),
    game: game && writeGame(game),
  };
}

/** The player owns all that either device knows of. A game under way here stands. */
function merge(here: SavedAdvisor, incoming: SavedAdvisor): SavedAdvisor {
  const most = (edition: Edition): Record<string, number> => {
    const [own, other] = [here.owned[edition], incoming.owned[edition]];
    const names = Object.keys({ ...own, ...other });
    return Object.fromEntries(
      names.map((name) => [name, Math.max(own[name] ?? 0, other[name] ?? 0)]),
    );
  };
  const game = [here, incoming].find((one) => isUnderWay(readGame(one.game)))?.game ?? here.game;
  return { ...here, owned: { KCD2: most('KCD2'), KCD1: most('KCD1') }, game };
}

export const ADVISOR_GAME: PortalGame<SavedAdvisor> = {
  id: 'farkle-advisor',
  version: 1,
  check,
  merge,
  leavesOut: (merged, { game }) => game?.start !== merged.game?.start && isUnderWay(readGame(game)),
};
