/** The page that follows a game: the scores, the advice for the latest roll, and the keys for the next. */

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { turnEndOf } from '../../game/events.js';
import type { Game } from '../../game/game.js';
import { facesAt } from '../../game/scoring.js';
import type { RatedMove } from '../../players/expert.js';
import type { Strategy } from '../../players/strategy.js';
import { moveText } from '../../words/advice-text.js';
import { whyBestText } from '../../words/best-move-text.js';
import { dieName, lettersIn, lettersOf } from '../../words/die-names.js';
import { betterText, ratedMoveText } from '../../words/move-words.js';
import { Narrator } from '../../words/narration.js';
import { sentences, type Translator } from '../../words/translator.js';
import { gainText } from '../ui/figures.js';
import { dieFace } from '../view/dice.js';
import { icon } from '../view/icons.js';
import { GRAIN } from '../view/lid.js';
import { scoresView, turnView } from '../view/scores.js';
import { dicePad, type PadContext, totalPad } from './entry-pads.js';
import { handOf, ownCup } from './following.js';
import { type Advice, choiceOf } from './situation.js';
import type { SlowAnswer } from './slow-answer.js';

export interface GameContext extends PadContext {
  table: SlowAnswer<Strategy>;
  undo(): void;
  setUp(): void;
}

function narratorOf(game: Game, words: Translator): Narrator {
  const seats = game.seats.with(1, { ...game.seats[1], name: words.t('opponent') });
  return new Narrator({ ...game, seats }, words, { mySeats: [0] });
}

/** The latest roll. Each die is a button that takes it back. */
function rollView({ followed, situation: { move }, words, take }: PadContext): unknown {
  const { entry } = followed;
  if (!entry) return nothing;
  const cup = ownCup(followed);
  const letters = lettersOf(cup);
  const dice = handOf(entry).map((index, place) => {
    const face = entry.tapped[index] as number;
    const isKept = !!move?.places.includes(place);
    const shown = words.faces([face]);
    const die = words.t('ofKind', {
      dice: isKept ? words.t('dieKept', { face: shown }) : shown,
      kind: dieName(cup, index, words),
    });
    return html`<button
      aria-label=${words.t('correctDie', { die })}
      ?data-kept=${isKept}
      ?data-left=${!!move && !isKept}
      @click=${() => take({ correct: index })}
    >
      ${dieFace(face, letters[index])}
    </button>`;
  });
  return html`<div class="rolled" dir="ltr">${dice}</div>`;
}

function adviceView({ position, ranked, played }: Advice, words: Translator): TemplateResult {
  const [best] = ranked;
  const why =
    played === best
      ? whyBestText(position, ranked, words)
      : betterText({ position, best, other: played }, words);
  return html`<p class="verdict">${moveText(played, words, position)}</p>
    <p>${why}</p>`;
}

function waitView({ table, words: { t } }: GameContext): TemplateResult {
  if (table.error) {
    return html`<p>${t('reviewFailed')}</p>
      <button class="again" @click=${() => table.tryAgain()}>${t('tryAgain')}</button>`;
  }
  return html`<label
    >${t('solvingDice')}<progress value=${table.progress ?? nothing}></progress
  ></label>`;
}

function newsView(context: GameContext): unknown {
  const { followed, situation, words, table } = context;
  const { advice, game } = situation;
  const narrator = narratorOf(game, words);
  const end = turnEndOf(followed.game);
  const result = game.winner === null ? '' : narrator.result(game.winner);
  if (advice) return [adviceView(advice, words), result && html`<p class="verdict">${result}</p>`];
  if (followed.game.roll || table.error) return waitView(context);
  const news = sentences(end && narrator.turnEnd(end), result);
  return html`<p class=${result ? 'verdict' : ''}>
    ${news || words.t('toRoll', narrator.about(game.turn))}
  </p>`;
}

function otherMoves({ situation: { advice }, words, take }: PadContext): unknown {
  if (!advice) return nothing;
  const { position, ranked, played } = advice;
  const choose = (move: RatedMove, { target }: Event): void => {
    (target as Element).closest('.advisor')?.scrollIntoView({ block: 'start' });
    take({ move: choiceOf(position, move) });
  };
  const letters = lettersIn(position.cups?.[0], position.thrown);
  const moveButton = (move: RatedMove): TemplateResult => {
    const { places } = choiceOf(position, move);
    const dice = places.map((place) => dieFace(position.dice[place], letters[place]));
    const points = gainText(move.points, words);
    const label = `${words.faces(facesAt(position.dice, places))}, ${points}`;
    return html`<button @click=${(event: Event) => choose(move, event)}>
      <span>${ratedMoveText(move, played, position, words)}</span>
      <span class="kept-dice" role="img" aria-label=${label}>${dice}<b>${points}</b></span>
    </button>`;
  };
  const show = ({ target }: Event): void => {
    if ((target as HTMLDetailsElement).open)
      (target as Element).scrollIntoView({ block: 'nearest' });
  };
  return html`<details @toggle=${show}>
    <summary>${words.t('otherMove')}</summary>
    ${ranked.filter((move) => move !== played).map(moveButton)}
  </details>`;
}

export function gamePage(context: GameContext): TemplateResult {
  const { followed, situation, words, undo, setUp } = context;
  const { t } = words;
  const { game, advice, due, winChance } = situation;
  const gathered = game.turnPoints + (game.roll && advice ? advice.played.points : 0);
  const chance =
    winChance === undefined ? '' : t('liveChance', { chance: words.chance(winChance) });
  const pad = due && { dice: dicePad, total: totalPad }[due](context);
  // New keys for each roll, so that a double tap on the last die of one does not begin the next.
  const keys = keyed(
    `${followed.game.actions.length} ${advice?.ranked.indexOf(advice.played)}`,
    html`<div class="pad heir" tabindex="-1">${pad}${otherMoves(context)}</div>`,
  );
  return html`<div class="lid" part="lid">
      ${GRAIN} ${scoresView(game, { narrator: narratorOf(game, words), words, extras: () => [] })}
      ${turnView(game, { gathered, lost: 0 }, words)}
      <div class="felt" part="advice">
        ${keyed(followed.game, rollView(context))}
        <div role="status">${newsView(context)}</div>
      </div>
    </div>
    ${keys}
    <footer class="bar">
      <button aria-disabled=${!followed.before} @click=${undo}>${icon('undo')}${t('undo')}</button>
      ${
        game.winner === null
          ? html`<p><b>${chance}</b><small>${followed.entry ? t('correctNote') : ''}</small></p>`
          : html`<button class="again" @click=${setUp}>${t('newGame')}</button>`
      }
    </footer>`;
}
