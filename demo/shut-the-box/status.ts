/** What just happened, and what to do next, in words. */

import type { Trouble } from 'farkle-board/portal';
import { type Game, outcomeOf, type Side, sum } from './rules.js';

export const TROUBLES: Record<Trouble, string> = {
  blocked: 'Nothing is being saved: this browser blocks storage.',
  full: 'Nothing is being saved: this browser’s storage is full.',
  newer: 'Nothing is being saved: a newer version of this page saved a game here.',
  damaged: 'A saved game was damaged and has been set aside.',
};

export const LEFT_OUT =
  'An unfinished game in your backup was left out. Finish this one, then import the code again.';

const VERDICTS = { win: 'You win', loss: 'The computer wins', draw: 'A draw' };

function rolled({ rolls }: Game, side: Side): string {
  const dice = rolls[side].at(-1) ?? [];
  return `${side === 'player' ? 'You' : 'The computer'} rolled ${dice.join(' and ')}`;
}

function turnEnded(game: Game, side: Side): string {
  if (game.open[side].length > 0) return `${rolled(game, side)}, which no tiles match.`;
  return `${side === 'player' ? 'You' : 'The computer'} shut the box!`;
}

export function statusOf(game: Game): string {
  const { turn, due, open } = game;
  if (!turn) {
    const totals = `you left ${sum(open.player)} open, the computer ${sum(open.computer)}`;
    return `${turnEnded(game, 'computer')} ${VERDICTS[outcomeOf(game)]}: ${totals}.`;
  }
  if (due !== null) {
    return `${rolled(game, turn)}.${turn === 'player' ? ` Pick tiles that add up to ${due}.` : ''}`;
  }
  const last = game.actions.at(-1);
  if (!last) return 'Roll, then shut tiles that add up to the dice.';
  if (last === 'roll' || game.rolls[turn].length === 0) {
    return `${turnEnded(game, 'player')} The computer has to beat ${sum(open.player)}.`;
  }
  const tiles = new Intl.ListFormat('en-GB').format(last.map(String));
  return turn === 'player' ? `You shut ${tiles}. Roll again.` : `The computer shut ${tiles}.`;
}
