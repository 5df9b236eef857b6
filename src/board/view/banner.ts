/** The word stamped on the lid for what just happened. */

import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Match, turnEndOf } from '../control/match.js';
import type { Translator } from '../i18n/translator.js';
import type { Narrator } from './narration.js';

export interface Banner {
  kind: string;
  view: unknown;
}

/** The kind of banner, its word and its small print. */
function wording(match: Match, narrator: Narrator, words: Translator): string[] | undefined {
  const { t } = words;
  const { winner, events, roll, scores, setup } = match.game;
  const end = turnEndOf(match.game);
  if (winner !== null) {
    const kind = setup.seats[winner].level ? 'loss' : 'win';
    return [kind, t('wins', narrator.about(winner)), words.number(scores[winner])];
  }
  if (end?.type === 'farkle') {
    const lost = end.points + end.penalty;
    return ['farkle', t('farkle'), lost ? words.number(-lost) : ''];
  }
  if (end && events.some((event) => event.type === 'lastTurn')) {
    return ['last', t('lastTurnBanner'), t('toBeat', { points: scores[end.seat] })];
  }
  if (end) return ['bank', `+${words.number(end.points)}`, narrator.about(end.seat).name];
  return roll?.length === match.notes.selected.length ? ['hot', t('hotDice')] : undefined;
}

/** The status line says the same, so assistive technology is spared it. */
export function bannerOf(match: Match, narrator: Narrator, words: Translator): Banner | undefined {
  const [kind, word, detail] = wording(match, narrator, words) ?? [];
  const end = turnEndOf(match.game);
  const isLoss = end?.type === 'farkle' && end.points > 0;
  const view = html`<p class="banner" part="banner" aria-hidden="true" ?data-lost=${isLoss}>
    <b>${word}</b>${detail}
  </p>`;
  return kind ? { kind, view: keyed(kind, view) } : undefined;
}
