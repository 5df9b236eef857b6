/** The chalk on the lid: everyone's score, and the turn's points. */

import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../game/game.js';
import { MAX_SEATS } from '../../game/setup.js';
import type { Phrase, Translator } from '../../words/translator.js';
import { isPersonsSeat } from '../session/deciders.js';
import type { View } from './context.js';
import { icon } from './icons.js';
import { scoreToBeat } from '../../words/narration.js';

/** The narrowest seat shows this much of a name. */
const ALWAYS_SHOWN = 2;
const MOST_COLUMNS = 4;

/** A number or an initial at the end of a name. */
const ENDING = /^(.+?)( .{1,2})?$/su;

/**
 * A long name is cut at its end. Where it could then read like another, what tells them apart is
 * kept: its own ending if no other has that, or else the seat's number.
 */
export function nameView(names: string[], seat: number): TemplateResult {
  const name = names[seat];
  const start = name.slice(0, ALWAYS_SHOWN);
  const alike = names.filter((other, index) => index !== seat && other.startsWith(start));
  if (!alike.length) return html`<bdi>${name}</bdi>`;
  const [, stem, ending] = ENDING.exec(name) ?? [];
  return ending && !alike.some((other) => other.endsWith(ending))
    ? html`<bdi>${stem}</bdi><span>${ending}</span>`
    : html`<bdi>${name}</bdi><i aria-hidden="true" data-seat="#${seat + 1}"></i>`;
}

/** A computer's level has an emblem. So has the player's own seat, where other people play too. */
function emblemView({ setup, seats }: GameState, seat: number, { narrator, words }: View): unknown {
  const { level } = seats[seat];
  if (level) return html`<span class="emblem" part="emblem">${icon(level)}</span>`;
  const hasCompany = seats.some((_other, at) => at !== seat && isPersonsSeat(setup, at));
  if (!hasCompany || !narrator.about(seat).you) return nothing;
  return html`<span class="emblem" part="emblem" role="img" aria-label=${words.t('yourSeat')}
    >${icon('you')}</span
  >`;
}

export function scoresView(game: GameState, view: View): TemplateResult {
  const { narrator, words, extras } = view;
  const { scores, left, winner, turn, setup } = game;
  const { rounds, farklePenalty } = setup.rules;
  const target = rounds ? Math.max(...scores, 1) : setup.rules.target;
  const names = scores.map((_score, seat) => narrator.name(seat));
  const seats = scores.flatMap((score, seat) => {
    // Whoever has left stays chalked up for as long as there is room.
    if (left[seat] && scores.length > MAX_SEATS) return [];
    const count = farklePenalty && game.farkles[seat];
    const strikes = count
      ? html`<span role="img" aria-label=${words.t('strikes', { count })}
          >${'×'.repeat(count)}</span
        >`
      : nothing;
    const isCurrent = seat === (winner ?? turn);
    const role = isCurrent ? (winner === null ? ' to-play' : ' winner') : '';
    return html`<li
      part="seat ${isPersonsSeat(setup, seat) ? 'person' : 'computer'}${role}"
      aria-current=${isCurrent}
      .style=${`--share:${(100 * score) / target}%`}
    >
      <span class="name"
        >${emblemView(game, seat, view)}${nameView(names, seat)}${strikes}${extras(`seat${seat}`)}</span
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
