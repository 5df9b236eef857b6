/** The evidence about the dice: where they came from, what came up, and a link that replays it all. */

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { FACES } from '../../../game/scoring.js';
import { type DiceTally, tallyDice } from '../../../review/dice-tally.js';
import type { Translator } from '../../../words/translator.js';
import type { BoardState } from '../../session/state.js';
import { REPLAY_FRAGMENT } from '../../../review/link-fragments.js';
import { linkTo } from '../../ui/sharing.js';
import { shareLink } from '../../ui/sharing.js';
import { smallDice } from '../../ui/tables.js';
import type { StudyContext } from './study.js';

function facesView({ faces }: DiceTally, words: Translator): TemplateResult {
  const most = Math.max(...faces);
  const columns = FACES.map(
    (face, index) =>
      html`<li>
        ${smallDice([face])}
        <i .style=${`height:${(2.5 * faces[index]) / most}em`}></i>
        ${words.number(faces[index])}
      </li>`,
  );
  return html`<ul class="face-counts">
    ${columns}
  </ul>`;
}

function tallyView(tally: DiceTally, words: Translator): TemplateResult {
  const figure = (label: string, value: number): TemplateResult =>
    html`<div>
      <dt>${label}</dt>
      <dd>${words.number(value, { maximumFractionDigits: 1 })}</dd>
    </div>`;
  const { expectedFace, farkles, enteredFarkles, enteredTurns, expectedFarkles } = tally;
  // How many rolls an entered turn had is unknown, and so is how many farkles were to be expected.
  return html`${expectedFace ? facesView(tally, words) : nothing}
    <dl>
      ${expectedFace ? figure(words.t('expectedEach'), expectedFace) : nothing}
      ${figure(words.t('farkles'), farkles + enteredFarkles)}
      ${enteredTurns ? nothing : figure(words.t('expectedFarkles'), expectedFarkles)}
    </dl>`;
}

export function fairDiceView(
  { study, words, narrator }: StudyContext,
  state: BoardState,
): TemplateResult {
  const { t } = words;
  const { game, code } = study;
  const sides = (): TemplateResult[] =>
    tallyDice(game).map(
      (tally, seat) =>
        html`<li>
          <h4><bdi>${narrator.about(seat).name}</bdi></h4>
          ${tallyView(tally, words)}
        </li>`,
    );
  return html`<h3>${t('fairDice')}</h3>
    <p>${t(game.setup.seed !== null ? 'diceFixed' : study.mySeats ? 'serverDice' : 'noSeed')}</p>
    <ul class="sides">
      ${guard([game, words], sides)}
    </ul>
    ${code ? shareLink(t('replayCode'), linkTo(state, REPLAY_FRAGMENT + code), words) : nothing}`;
}
