/** What Roll and Bank would do in the position on the board, or why they cannot. */

import {
  farkleRisk,
  type FullPosition,
  handLeft,
  isSameMove,
  keepsAt,
  type KeptDice,
  legalMoves,
  listedPlaces,
  type Move,
  moverPosition,
} from '../../game/position.js';
import { leastBank } from '../../game/rules.js';
import { facesAt, findKeep, type Keep } from '../../game/scoring.js';
import { bankLoses, roomLeft } from '../../game/turn-end.js';
import type { Phrase } from '../../words/translator.js';
import { reasonToBankLess } from '../../words/smaller-bank.js';
import type { Match } from './match.js';

export interface Choices {
  position: FullPosition;
  /** The legal keeps of the roll. */
  keeps: Keep[];
  /** The keep that is selected. */
  keep?: Keep;
  /** The hinted move, unless the player has selected other dice. */
  hinted?: Move;
  /** The move that Roll would make: with the selection, or else a hinted roll. */
  rollWith?: KeptDice;
  /** How many dice Roll would throw; 0 while it waits for a keep. */
  dice: number;
  /** The chance that they farkle. */
  risk: number;
  /** Whether the selection meets an exact target, so that any roll would be a farkle. */
  isOnTarget: boolean;
  /** The richest keep that may be banked. */
  bank?: Move;
  /** Whether that bank loses the game for certain. */
  loses: boolean;
  /** A smaller bank, where that is a real choice: it is hinted, or there is a `shortReason`. */
  shortBank?: Move;
  /** What speaks for `shortBank`, in a few words. */
  shortReason?: Phrase;
  /** The least that the mover may bank. */
  least: number;
  /** Whether only `forcedHotDice` stands in the way of a bank. */
  mustRoll: boolean;
}

/** A match never changes, and drawing it asks many times. */
const known = new WeakMap<Match, Choices>();

export function choicesOf(match: Match): Choices {
  if (!known.has(match)) known.set(match, workOut(match));
  return known.get(match) as Choices;
}

function workOut({ game, selected, hint, takesOver }: Match): Choices {
  const position = moverPosition(game);
  const { rules, dice: roll, turnPoints } = position;
  const keeps = keepsAt(position);
  const keep = findKeep(keeps, facesAt(roll, selected));
  const places = keep && listedPlaces(position, { keep: keep.dice, places: selected });
  const isSelected = (move: Move): boolean =>
    !!keep && isSameMove(move, { ...move, keep: keep.dice, places });
  const best = hint?.moves[0];
  const hinted = best && (!keep || isSelected(best)) ? best : undefined;
  const moves = legalMoves(position);
  const rolls = moves.filter((move) => move.action === 'roll');
  const hintedRoll = hinted?.action === 'roll' ? hinted : undefined;
  const opening = takesOver ? rolls[0] : { keep: [], points: 0 };
  const rolling = roll.length ? (rolls.find(isSelected) ?? hintedRoll) : opening;

  const banks = moves.filter((move) => move.action === 'bank');
  const bank = banks.at(0);
  const least = leastBank(rules, position.opened[0]);
  const smaller = hinted?.action === 'bank' ? hinted : banks.find(isSelected);
  const isOther = bank && smaller && smaller.keep.join() !== bank.keep.join();
  const shortReason = isOther ? reasonToBankLess(position, bank, smaller) : undefined;
  return {
    position,
    keeps,
    keep,
    hinted,
    rollWith: roll.length ? rolling : undefined,
    dice: rolling ? handLeft(position, rolling).diceLeft : 0,
    risk: rolling ? farkleRisk(position, rolling) : 0,
    isOnTarget: keep?.points === roomLeft(position),
    bank,
    loses: !!bank && bankLoses(position, turnPoints + bank.points),
    shortBank: shortReason || (isOther && smaller === hinted) ? smaller : undefined,
    shortReason,
    least,
    mustRoll: !bank && keeps.some(({ points }) => turnPoints + points >= least),
  };
}
