/** What changes a game other than a turn: corrections, names, and people who come and go. */

import { MAX_POINTS, UNIT } from '../../../game/checks.js';
import { FarkleError } from '../../../game/errors.js';
import type { Game } from '../../../game/game.js';
import { replay } from '../../../game/replay.js';
import { replaced } from '../../../game/seating.js';
import { hasFreeSeat, mayComeBack } from '../../../game/table-actions.js';
import type { Phrase } from '../../../words/translator.js';
import type { Command } from '../../session/commands.js';
import { isOver } from '../../session/match.js';
import type { BoardState, Playing } from '../../session/state.js';
import { isUnlikely } from './combinations.js';
import { type Correction, hasConsequences, propose } from './corrections.js';
import { entriesOf, isTurn } from './entries.js';
import { CLOSE, opening, refusing } from './pad-panel.js';
import { plainName } from './people.js';

function headStartFault({ setup: { rules } }: Game, points: number): Phrase | undefined {
  const most = rules.rounds ? MAX_POINTS : rules.target - UNIT;
  return points % UNIT === 0 && points >= 0 && points <= most
    ? undefined
    : ['padBadStart', { most }];
}

/** What is wrong with a correction's number, wherever it stands. */
function faultIn(game: Game, correction: Correction): Phrase | undefined {
  if (!('points' in correction)) return undefined;
  const { points } = correction;
  const kind = 'index' in correction ? entriesOf(game)[correction.index].kind : 'adjust';
  if (kind === 'join') return headStartFault(game, points);
  const isInRange = Math.abs(points) <= MAX_POINTS;
  if (kind !== 'adjust')
    return isInRange && points >= 0 && points % UNIT === 0 ? undefined : ['badTurnPoints'];
  if (!isInRange || !points) return ['padBadAmount', { most: MAX_POINTS }];
  return game.setup.rules.exactTarget && points % UNIT ? ['padExactAmount'] : undefined;
}

function reasonFor({ reason, values = {} }: FarkleError): Phrase {
  const { opening: isOpening, least: points = 0, most = 0 } = values;
  if (reason === 'bank-too-small') return [isOpening ? 'needToOpen' : 'needToBank', { points }];
  if (reason === 'past-target') return ['pastTarget'];
  if (reason === 'out-of-range') return ['padOutOfRange', { most }];
  return ['padNotHere'];
}

export function accept(game: Game): Command[] {
  return [{ type: 'correct', game }, CLOSE];
}

/** Makes a correction at once, or asks first if more would follow from it. */
export function correct(state: Playing, correction: Correction): Command[] {
  const { game } = state.match;
  const fault = faultIn(game, correction);
  if (fault) return refusing(fault);
  try {
    const proposal = propose(game, correction);
    const isTotal = correction.type === 'change' && isTurn(entriesOf(game)[correction.index]);
    const unlikely =
      isTotal && isUnlikely(game.setup.rules, correction.points) ? correction.points : 0;
    return unlikely || hasConsequences(game, proposal)
      ? opening({ page: 'consequences', game, proposal, unlikely })
      : accept(proposal.game);
  } catch (error) {
    if (error instanceof FarkleError) return refusing(reasonFor(error));
    throw error;
  }
}

export function isTableLocked({ options }: BoardState): boolean {
  return !!options?.locked.includes('players');
}

/** A seat has its name from the set-up or from its join, and has it for the whole game. */
export function rename(state: Playing, seat: number, typed: string): Command[] {
  const { match } = state;
  const { setup, actions, seats } = match.game;
  const name = typed.trim() || undefined;
  if (isTableLocked(state) || name === seats[seat].name) return [];
  let joined = setup.seats.length;
  const game = replay(
    { ...setup, seats: replaced(setup.seats, seat, { ...seats[seat], name }) },
    actions.map((one) =>
      one.action === 'join' && one.back === undefined && joined++ === seat ? { ...one, name } : one,
    ),
  );
  return [{ type: 'correct', game }];
}

export function mayReturn(state: Playing, seat: number): boolean {
  return !isTableLocked(state) && !isOver(state.match) && mayComeBack(state.match.game, seat);
}

export function comeBack(state: Playing, seat: number): Command[] {
  return mayReturn(state, seat)
    ? [{ type: 'enter', action: { action: 'join', back: seat } }, CLOSE]
    : [];
}

/** The seat that a person of this name has left, and may have again. */
function formerSeat(state: Playing, typed: string): number | undefined {
  const wanted = plainName(typed);
  const seat = state.match.game.seats.findLastIndex(
    ({ name, level }, at) => !level && plainName(name) === wanted && mayReturn(state, at),
  );
  return wanted && seat >= 0 ? seat : undefined;
}

/** Someone who was here before gets their own column and total back. */
export function join(state: Playing, typed: string, score: number, after?: number): Command[] {
  const { game } = state.match;
  const former = formerSeat(state, typed);
  if (former !== undefined) return comeBack(state, former);
  if (isTableLocked(state) || isOver(state.match) || !hasFreeSeat(game)) return [];
  const fault = headStartFault(game, score);
  if (fault) return refusing(fault);
  const action = { action: 'join', name: typed.trim() || undefined, score, after } as const;
  return [{ type: 'enter', action }, CLOSE];
}

export function mayLeave(state: Playing, seat: number): boolean {
  const { left } = state.match.game;
  return !isTableLocked(state) && !isOver(state.match) && left.length > 1 && !left[seat];
}

export function leave(state: Playing, seat: number): Command[] {
  return mayLeave(state, seat) ? [{ type: 'enter', action: { action: 'leave', seat } }, CLOSE] : [];
}
