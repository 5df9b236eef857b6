/** What each button says and does, or why it cannot. Buttons and shortcuts both come here. */

import { rollOdds } from '../../game/odds.js';
import { bankLoses, bankWins, type Move, moverPosition } from '../../game/position.js';
import type { RatedMove } from '../../players/expert.js';
import type { Match } from '../control/match.js';
import type { Translator } from '../i18n/translator.js';
import type { BoardContext, GameContext } from './context.js';

export interface Command {
  label: string;
  /** What it would lead to or, without `run`, why it is unavailable. */
  note?: string;
  run?: () => unknown;
}

export interface Commands {
  roll: Command;
  bank: Command;
  shortBank?: Command;
  undo: Command;
  hint?: Command;
}

export async function giveHint({ parts }: BoardContext): Promise<RatedMove | null> {
  return (parts.loaded.inPlay ?? (await parts.load('inPlay')))?.showHint() ?? null;
}

function bankCommand(match: Match, move: Move, { t }: Translator): Command {
  const position = moverPosition(match.game);
  const points = position.turnPoints + move.points;
  const outcome = bankWins(position, points) ? t('bankWins') : '';
  return {
    label: t('bankPoints', { points }),
    note: bankLoses(position, points) ? t('bankLoses') : outcome,
    run: () => match.play(move),
  };
}

export function commandsOf({ board, match, words }: GameContext): Commands {
  const { controller } = board;
  const { t } = words;
  const { rules } = match.game.setup;
  const { dice, bank, shortBank, least, mustRoll } = match.offers;
  const isWaiting = controller.pacer.phase !== 'ready' || (!!match.level && !match.isOver);
  const obstacle = isWaiting ? t('wait') : match.isOver && t('gameOver');
  const noRoll = obstacle || (!match.isChoosing && t('rollFirst'));
  const command = (label: string, why: string | false, run: () => unknown): Command =>
    why ? { label, note: why } : { label, run };

  const roll = command(t('roll'), obstacle || (!dice && t('keepFirst')), () => match.roll());
  if (roll.run) {
    roll.note = t('rollOdds', {
      count: dice,
      odds: words.percent(rollOdds(rules, dice).farkle, 0),
    });
  }
  const tooLittle = t(least > rules.minBank ? 'needToOpen' : 'needToBank', { points: least });
  const cannotBank = { label: t('bank'), note: noRoll || (mustRoll ? t('mustRoll') : tooLittle) };
  return {
    roll,
    bank: bank && !noRoll ? bankCommand(match, bank, words) : cannotBank,
    shortBank:
      shortBank && !noRoll
        ? { ...bankCommand(match, shortBank, words), note: t('staysShort') }
        : undefined,
    undo: command(t('undo'), !match.canUndo && t('nothingKept'), () => match.undo()),
    hint:
      controller.settings.hints === 'on'
        ? command(t('hint'), noRoll, () => giveHint(board))
        : undefined,
  };
}
