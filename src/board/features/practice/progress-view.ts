/** How the player has done, by kind of decision. */

import { html, nothing } from 'lit';
import type { Translator } from '../../../words/translator.js';
import { table } from '../../ui/tables.js';
import type { Deck } from './deck.js';

const LATELY = 10;
const KIND_WORDS = {
  keep: 'practiceKeep',
  bank: 'practiceBank',
  endgame: 'practiceEndgame',
} as const;

export function progressView(deck: Deck, { t }: Translator): unknown {
  const progress = deck.progress.filter(({ results }) => results.length);
  if (!progress.length) return nothing;
  const tally = (results: boolean[]): string =>
    t('practiceTally', { right: results.filter(Boolean).length, count: results.length });
  const rows = progress.map(({ kind, results }) => [
    t(KIND_WORDS[kind]),
    tally(results),
    tally(results.slice(-LATELY)),
  ]);
  const count = deck.missed.length;
  return html`<h3>${t('practiceProgress')}</h3>
    ${table(t('practiceProgress'), [t('practiceKind'), t('practiceSolved'), t('practiceLately')], rows)}
    ${count ? html`<p>${t('practiceDue', { count })}</p>` : nothing}`;
}
