/** The door through which a caller's positions enter the engine. */

import { checkBoolean, checkDice, checkInteger, checkList, checkObject } from './checks.js';
import { checkIndices, checkPoints, MAX_POINTS, UNIT } from './checks.js';
import { checkCups, checkThrow, type Cup, type Cups, kindsOf } from './cup.js';
import { FarkleError, refuse } from './errors.js';
import { checkGame, type Game } from './game.js';
import type { Offer } from './hand.js';
import { type FullPosition, moverPosition } from './position.js';
import { resolveRules } from './resolve-rules.js';
import { checkOpenSet } from './roll-facts.js';
import { hasLastTurn, penaltyFarkle, type Rules, type RulesInput, sameRules } from './rules.js';
import { MAX_SEATS } from './setup.js';
import { checkTotal, laterSeats, mayTakeOver, roomLeft } from './turn-end.js';

const CODE = 'invalid-position';
export const POSITION_FIELDS = [
  'scores',
  'turnPoints',
  'dice',
  'rules',
  'farkles',
  'opened',
  'openSet',
  'offer',
  'place',
  'turnsLeft',
  'cups',
  'thrown',
];

/** What the options or a strategy say about every position. */
export interface Context {
  rules?: RulesInput;
  cups?: Cups;
}

/** Checks a position with a roll to play or an offer to answer. */
export function checkPosition(position: unknown, context: Context = {}): FullPosition {
  return checkFields(checkObject(CODE, 'position', position, POSITION_FIELDS), context, true);
}

/** Checks bare scores, a position whose roll may be yet to come, or a game as its mover finds it. */
export function checkStanding(standing: unknown, context: Context = {}): FullPosition {
  const position = Array.isArray(standing) ? { scores: standing } : positionIn(standing);
  const given = checkObject(CODE, 'position', position, POSITION_FIELDS);
  return checkFields(given, context, false);
}

function positionIn(standing: unknown): unknown {
  const game = standing as Game;
  if (!game?.setup) return standing;
  checkGame(game);
  if (game.winner !== null) throw new FarkleError('game-over', 'the game is over');
  return moverPosition(game);
}

function checkFields(
  given: Record<string, unknown>,
  context: Context,
  needsMove: boolean,
): FullPosition {
  const needsRoll = needsMove && !given.offer;
  const rules = agreedRules(given.rules as RulesInput | undefined, context.rules);
  const scores = checkList(CODE, 'scores', given.scores, [1, MAX_SEATS], (name, score) =>
    checkTotal(CODE, name, score, rules),
  );
  const seats = [scores.length, scores.length] as const;
  const {
    turnPoints = 0,
    dice = needsRoll ? undefined : [],
    farkles = scores.map(() => 0),
    opened = scores.map((score) => score !== 0),
    place = 0,
    turnsLeft = rules.rounds,
  } = given;
  const cups = checkCups(given.cups ?? context.cups, scores.length, rules);
  const mostFarkles = rules.farklePenalty ? penaltyFarkle(rules) - 1 : MAX_POINTS;
  const position: FullPosition = {
    scores,
    turnPoints: checkPoints(CODE, 'turnPoints', turnPoints, [0, MAX_POINTS]),
    dice: checkDice('dice', dice, [needsRoll ? 1 : 0, rules.dice], !!cups?.[0]),
    rules,
    farkles: checkList(CODE, 'farkles', farkles, seats, (name, count) =>
      checkInteger(CODE, name, count, [0, mostFarkles]),
    ),
    opened: checkList(CODE, 'opened', opened, seats, (name, has) => checkBoolean(CODE, name, has)),
    place: checkInteger(CODE, 'place', place, [0, scores.length - 1]),
    turnsLeft: checkInteger(
      CODE,
      'turnsLeft',
      turnsLeft,
      rules.rounds ? [1, rules.rounds] : [0, 0],
    ),
  };
  const { length } = position.dice;
  if (cups) position.cups = cups;
  const thrown = checkThrown(given.thrown, position, cups?.[0]);
  if (cups?.[0]) position.thrown = thrown;
  position.openSet = checkOpenSet(given.openSet, length || rules.dice, rules);
  if (given.offer) position.offer = checkOffer(given.offer, position);
  if (position.turnPoints && !length)
    refuse(CODE, 'turnPoints', '0 in a position without dice', turnPoints);
  checkUnfinished(position);
  if (roomLeft(position) < 0) refuse(CODE, 'turnPoints', 'within the exact target', turnPoints);
  return position;
}

function checkOffer(value: unknown, { rules, scores, opened, dice }: FullPosition): Offer {
  const given = checkObject(CODE, 'offer', value, ['points', 'diceLeft', 'openSet']);
  const points = checkPoints(CODE, 'offer.points', given.points, [UNIT, MAX_POINTS]);
  const diceLeft = checkInteger(CODE, 'offer.diceLeft', given.diceLeft, [1, rules.dice]);
  if (dice.length || scores.length < 2 || !mayTakeOver(rules, scores[0], opened[0], points)) {
    refuse(CODE, 'offer', 'one that piggyback gives the mover, before a first roll', value);
  }
  return { points, diceLeft, openSet: checkOpenSet(given.openSet, diceLeft, rules) };
}

function agreedRules(own: RulesInput | undefined, other: RulesInput | undefined): Rules {
  const rules = resolveRules(own === undefined ? other : own);
  const expected = other === undefined ? rules : resolveRules(other);
  if (!sameRules(expected, rules)) {
    refuse('invalid-rules', 'position.rules', 'the same as options.rules', own);
  }
  return rules;
}

function checkThrown(value: unknown, { dice, rules }: FullPosition, cup?: Cup | null): number[] {
  const { length } = dice;
  const isPlain = !cup || !length || length === rules.dice || kindsOf(cup).kinds.length === 1;
  if (value === undefined && !isPlain) {
    refuse(CODE, 'thrown', `the index in the mover's cup of each of the ${length} dice`, value);
  }
  const thrown =
    value === undefined
      ? [...dice.keys()]
      : checkIndices(CODE, 'thrown', value, [length, length], rules.dice);
  if (cup) checkThrow(cup, thrown, dice);
  return thrown;
}

function checkUnfinished(position: FullPosition): void {
  const { scores } = position;
  const { target, equalTurns, rounds } = position.rules;
  const [short, who] = !hasLastTurn(position.rules)
    ? [scores.length, 'everyone']
    : equalTurns
      ? [1 + laterSeats(position), 'the mover and all later in the round']
      : [1, 'the mover'];
  if (rounds || Math.max(...scores.slice(0, short)) < target) return;
  throw new FarkleError(
    CODE,
    `scores ${scores.join(', ')} are of a finished game: ${who} must be below ${target}`,
  );
}
