/** Score-keeping for real dice: tap in a roll, or enter a whole turn, and take either back. */

import { html, nothing, type TemplateResult } from 'lit';
import { replay } from '../../game/replay.js';
import { MAX_POINTS, UNIT } from '../../game/checks.js';
import type { Game } from '../../game/game.js';
import { FACES } from '../../game/scoring.js';
import { type Change, type Match, turnEndOf } from '../control/match.js';
import { PLAY_ENGLISH } from '../i18n/english-play.js';
import { addEnglish, sentences } from '../i18n/translator.js';
import { realDiceStyles } from '../styles/real-dice.js';
import type { Commands } from '../view/commands.js';
import type { BoardContext } from '../view/context.js';
import { dieFace } from '../view/dice.js';
import { keepFocus } from '../view/focus-keeper.js';
import { Narrator } from '../view/narration.js';
import type { LazyPart } from './lazy-parts.js';

function withoutLast(game: Game, count: number): Game {
  return replay(game.setup, game.actions.slice(0, -count));
}

/** Reads `1 250`, `1,250` or `1.250`; anything else is NaN. */
function readPoints(text: string): number {
  const typed = text.normalize('NFKC').trim();
  return /^\d+([\s,.'’]\d{3})*$/.test(typed) ? Number(typed.replace(/\D/g, '')) : NaN;
}

export class Part implements LazyPart {
  readonly styles = [realDiceStyles];
  /** The faces of the roll that is being tapped in. */
  #tapped: number[] = [];
  readonly #board: BoardContext;

  constructor(board: BoardContext) {
    addEnglish(PLAY_ENGLISH);
    this.#board = board;
    keepFocus(board.root());
  }

  follow(match: Match, change?: Change): void {
    if (change?.type !== 'hint') this.#tapped = [];
    if (change && match.needsDice) this.#board.messenger.announce(this.#prompt(match));
  }

  /** Undo reaches back through the whole game here, since nothing in it is random. */
  adapt(commands: Commands, match: Match): Commands {
    if (match.game.setup.seed !== null) return commands;
    const hasEntries = this.#tapped.length > 0 || match.game.actions.length > 0;
    const undo = { label: commands.undo.label, run: () => this.takeBack(match) };
    return {
      ...commands,
      undo: commands.undo.run || !hasEntries ? commands.undo : undo,
      hint: match.needsDice ? undefined : commands.hint,
    };
  }

  status(match: Match): string | undefined {
    if (!match.needsDice) return undefined;
    const { t } = this.#board.words();
    const narrator = new Narrator(match.game, this.#board.words());
    const end = turnEndOf(match.game);
    const who = narrator.about(match.game.turn);
    const next = match.level ? t('throwFor', who) : !match.throwing && t('toRoll', who);
    return sentences(end && narrator.turnEnd(end), narrator.chase(), next, this.#prompt(match));
  }

  pad(match: Match): TemplateResult | undefined {
    if (!match.needsDice || this.#board.controller.pacer.phase !== 'ready') return undefined;
    const { t } = this.#board.words();
    const keys = FACES.map(
      (face) =>
        html`<button aria-label=${t('tapFace', { face })} @click=${() => this.tap(face, match)}>
          ${dieFace(face)}
        </button>`,
    );
    const places = Array.from({ length: match.offers.dice }, (_, place) => this.#tapped.at(place));
    return html`<div class="pad" role="group" aria-label=${t('pad')}>
      ${keys}
      <p>${places.map((face) => html`<i>${face ? dieFace(face) : nothing}</i>`)}</p>
    </div>`;
  }

  /** In place of Bank: the whole turn's points, or a farkle. */
  pointsForm(match: Match): TemplateResult | undefined {
    if (!match.needsDice) return undefined;
    const { t } = this.#board.words();
    const points = html`<input
        name="points"
        inputmode="numeric"
        autocomplete="off"
        aria-label=${t('turnPoints')}
        placeholder=${t('pointsShort')}
      />
      <button part="button bank" data-next>${t('bank')}</button>`;
    return html`<form class="entry" @submit=${(event: SubmitEvent) => this.#submit(event, match)}>
      ${match.throwing || match.level ? nothing : points}
      <button part="button" type="button" @click=${() => this.#farkle(match)}>
        ${t('enterFarkle')}
      </button>
    </form>`;
  }

  tap(face: number, match: Match): void {
    if (!this.#isEntering(match)) return;
    this.#tapped = [...this.#tapped, face];
    if (this.#tapped.length === match.offers.dice) return match.roll(this.#tapped);
    this.#board.messenger.announce(
      this.#board.words().t('tapped', { dice: this.#tapped.join(' ') }),
    );
    this.#board.redraw();
  }

  /** Takes back a tapped die, else a person's settled keep, else the latest entry. */
  takeBack(match: Match): void {
    const { game } = match;
    if (game.setup.seed !== null || !(this.#tapped.length || game.actions.length)) return;
    this.#board.messenger.announce(this.#board.words().t('takenBack'));
    if (this.#tapped.length) {
      this.#tapped = this.#tapped.slice(0, -1);
      this.#board.redraw();
    } else if (match.throwing && !match.level) {
      match.takeBack(game);
    } else {
      // The computer would only bank again, so the roll that led to its bank goes too.
      const bank = game.actions.at(-1)?.action === 'bank' ? turnEndOf(game) : undefined;
      match.takeBack(withoutLast(game, bank && game.setup.seats[bank.seat].level ? 2 : 1));
    }
  }

  #prompt(match: Match): string {
    return this.#board.words().t('tapIn', { count: match.offers.dice });
  }

  #isEntering(match: Match): boolean {
    const { controller } = this.#board;
    return !controller.catchUp() && controller.match === match && match.needsDice;
  }

  #submit(event: SubmitEvent, match: Match): void {
    event.preventDefault();
    if (!this.#isEntering(match)) return;
    const { t } = this.#board.words();
    const input = (event.target as HTMLFormElement).querySelector('input') as HTMLInputElement;
    const points = readPoints(input.value);
    const { scores, turn, setup } = match.game;
    const { least } = match.offers;
    if (points % UNIT !== 0 || Math.max(points, scores[turn] + points) > MAX_POINTS) {
      this.#board.messenger.explain(t('badTurnPoints'));
    } else if (points && points < least) {
      const key = least > setup.rules.minBank ? 'needToOpen' : 'needToBank';
      this.#board.messenger.explain(`${t(key, { points: least })}.`);
    } else {
      input.value = '';
      match.play({ action: 'enter', points });
    }
  }

  /** The engine takes a farkle without dice only as a whole turn, so earlier rolls give way. */
  #farkle(match: Match): void {
    if (!this.#isEntering(match) || this.#board.controller.pacer.phase !== 'ready') return;
    const { game } = match;
    if (game.roll) match.takeBack(withoutLast(game, game.kept.length + 1));
    match.play({ action: 'enter', points: 0 });
  }
}
