/** The word stamped on the lid for what just happened. */

import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { eventOf, turnEndOf } from '../../game/events.js';
import { isPerson } from '../session/match.js';
import type { View } from './context.js';

export interface Banner {
  kind: string;
  view: unknown;
}

/** A word such as a long name is set smaller, so that it need not break. */
const LONG_WORD = /\S{10}/u;

/** The kind of banner, its word and its small print. */
function wording({ match, narrator, words }: View): string[] | undefined {
  const { t } = words;
  const { winner, events, roll, scores } = match.game;
  const end = turnEndOf(match.game);
  if (winner !== null) {
    const kind = isPerson(match, winner) ? 'win' : 'loss';
    const detail = eventOf(match.game, 'instantWin')
      ? t('instantWin')
      : words.number(scores[winner]);
    // Alone, a game of rounds is played for its score, and cannot be lost.
    if (scores.length === 1 && match.game.setup.rules.rounds) return [kind, detail, t('gameOver')];
    return [kind, t('wins', narrator.about(winner)), detail];
  }
  if (end?.type === 'farkle') {
    const lost = end.points + end.penalty;
    // It stays until the next roll, by when it is someone else's turn.
    const { name, you } = narrator.about(end.seat);
    return [
      'farkle',
      t('farkle'),
      [!you && name, lost && words.number(-lost)].filter(Boolean).join(' '),
    ];
  }
  if (end && events.some((event) => event.type === 'lastTurn')) {
    return ['last', t('lastTurnBanner'), t('toBeat', { points: scores[end.seat] })];
  }
  if (end) return ['bank', `+${words.number(end.points)}`, narrator.about(end.seat).name];
  return roll?.length === match.selected.length ? ['hot', t('hotDice')] : undefined;
}

/** The status line says the same, so assistive technology is spared it. */
export function bannerOf(board: View): Banner | undefined {
  const [kind, word, detail] = wording(board) ?? [];
  const view = html`<p class="banner" part="banner" aria-hidden="true">
    <b ?data-long=${LONG_WORD.test(word ?? '')}>${word}</b>${detail}
  </p>`;
  return kind ? { kind, view: keyed(kind, view) } : undefined;
}
