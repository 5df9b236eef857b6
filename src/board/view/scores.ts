/** The chalk on the lid: everyone's score, and the turn's points. */

import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../game/game.js';
import { tableOrder } from '../../game/seating.js';
import { MAX_SEATS } from '../../game/setup.js';
import type { Phrase, Translator } from '../../words/translator.js';
import { isPersonsSeat } from '../session/deciders.js';
import type { View } from './context.js';
import { icon } from './icons.js';
import { scoreToBeat } from '../../words/narration.js';
import { nameView } from './seat-name.js';

type ScoresContext = Pick<View, 'narrator' | 'words' | 'extras'>;

const MOST_COLUMNS = 4;

/** A computer's level has an emblem. So has the player's own seat, where other people play too. */
function emblemView(
  { setup, seats }: GameState,
  seat: number,
  { narrator, words }: ScoresContext,
): unknown {
  const { level } = seats[seat];
  if (level) return html`<span class="emblem" part="emblem">${icon(level)}</span>`;
  const hasCompany = seats.some((_other, at) => at !== seat && isPersonsSeat(setup, at));
  if (!hasCompany || !narrator.about(seat).you) return nothing;
  return html`<span class="emblem" part="emblem" role="img" aria-label=${words.t('yourSeat')}
    >${icon('you')}</span
  >`;
}

export function seatParts({ setup, winner, turn }: GameState, seat: number): string {
  const role = seat !== (winner ?? turn) ? '' : winner === null ? ' to-play' : ' winner';
  return `seat ${isPersonsSeat(setup, seat) ? 'person' : 'computer'}${role}`;
}

export function scoresView(game: GameState, view: ScoresContext): TemplateResult {
  const { narrator, words, extras } = view;
  const { scores, left, winner, turn, setup } = game;
  const { rounds, farklePenalty } = setup.rules;
  const target = rounds ? Math.max(...scores, 1) : setup.rules.target;
  const names = scores.map((_score, seat) => narrator.name(seat));
  const seats = tableOrder(game).flatMap((seat) => {
    const score = scores[seat];
    // Whoever has left stays chalked up for as long as there is room.
    if (left[seat] && scores.length > MAX_SEATS) return [];
    const count = farklePenalty && game.farkles[seat];
    const strikes = count
      ? html`<span role="img" aria-label=${words.t('strikes', { count })}
          >${'×'.repeat(count)}</span
        >`
      : nothing;
    return html`<li
      part=${seatParts(game, seat)}
      aria-current=${seat === (winner ?? turn)}
      .style=${`--share:${(100 * score) / target}%`}
    >
      <span class="name"
        >${emblemView(game, seat, view)}${nameView(names, seat, words)}${strikes}${extras(`seat${seat}`)}</span
      >
      <b role=${left[seat] ? 'deletion' : nothing} .textContent=${words.number(score)}></b>
    </li>`;
  });
  const columns = Math.ceil(seats.length / Math.ceil(seats.length / MOST_COLUMNS));
  return html`<ol
    class="scores chalk"
    part="scores"
    aria-label=${words.t('scores')}
    .style=${`--columns:${columns}`}
  >
    ${seats}
  </ol>`;
}

/** What the mover plays for: the round, a score to beat, the way to an exact target, or the target. */
function aimOf(game: GameState, gathered: number): Phrase {
  const { rounds, exactTarget, target } = game.setup.rules;
  if (rounds) return ['round', { number: game.round + 1, rounds }];
  const points = scoreToBeat(game);
  if (points !== undefined) return ['toBeat', { points }];
  if (!exactTarget || game.winner !== null) return ['target', { points: target }];
  return ['toGo', { points: target - game.scores[game.turn] - gathered }];
}

/** The points at stake, or those that a farkle has just lost. `extra` is the coach's line. */
export function turnView(
  game: GameState,
  { gathered, lost }: { gathered: number; lost: number },
  words: Translator,
  extra?: unknown,
): TemplateResult {
  const { t } = words;
  const { scores, winner, turnCount } = game;
  const number = turnCount + (winner === null ? 1 : 0);
  const countsTurns = scores.length === 1 && !game.setup.rules.rounds;
  const isChase = scoreToBeat(game) !== undefined;
  const aim = t(...aimOf(game, gathered));
  return html`<p class="turn chalk" part="turn">
    <span>${t('thisTurn')}</span>
    <b .textContent=${words.number(gathered + lost)}></b>
    <small ?data-urgent=${isChase} .textContent=${aim}></small>
    ${countsTurns ? html`<small .textContent=${t('turnNumber', { number })}></small>` : nothing}
    ${extra}
  </p>`;
}
