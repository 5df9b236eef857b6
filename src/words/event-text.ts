/** Each thing that happens in a game, as a line of its own. */

import type { GameEvent, GameState } from '../game/game.js';
import { keepName } from './keep-name.js';
import { type Narrator, tableNews } from './narration.js';
import { sentences, type Translator } from './translator.js';

/** `game` is the state that the event came with. */
export function eventText(
  event: GameEvent,
  game: GameState,
  narrator: Narrator,
  words: Translator,
): string {
  const { t } = words;
  const who = narrator.about(event.seat);
  switch (event.type) {
    case 'roll':
      return t('rolled', { ...who, dice: words.faces(event.dice) });
    case 'keep': {
      const dice = keepName(event.dice, game.setup.rules, words);
      // Hot dice mean nothing to one who banks them.
      const isHot = event.hotDice && game.events.some(({ type }) => type === 'roll');
      return sentences(t('keeps', { ...who, dice, points: event.points }), isHot && t('hotDice'));
    }
    case 'bank':
    case 'farkle': {
      const hasChanged = event.type === 'bank' || event.penalty > 0;
      const total = t('total', { points: game.scores[event.seat] });
      return sentences(narrator.turnEnd(event), hasChanged && total);
    }
    case 'takeOver':
      return t('takesOver', { ...who, points: event.points });
    case 'lastTurn':
      return t('lastTurnBanner');
    // The result that follows tells of it.
    case 'instantWin':
      return '';
    case 'end':
      return narrator.result(event.seat);
    default:
      return tableNews({ ...game, events: [event] }, narrator, words);
  }
}
