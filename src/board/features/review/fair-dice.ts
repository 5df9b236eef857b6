/** The evidence about the dice: where they came from, what came up, and a link that replays it all. */

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { WILD } from '../../../game/checks.js';
import { type DiceTally, TALLIED_FACES, tallyDice } from '../../../review/dice-tally.js';
import type { Translator } from '../../../words/translator.js';
import type { BoardState } from '../../session/state.js';
import { REPLAY_FRAGMENT } from '../../../review/link-fragments.js';
import { linkTo } from '../../ui/sharing.js';
import { shareLink } from '../../ui/sharing.js';
import { smallDice } from '../../ui/tables.js';
import type { StudyContext } from './study.js';

const ONE_DECIMAL = { maximumFractionDigits: 1 };

function facesView(
  { faces, expected }: DiceTally,
  isLoaded: boolean,
  words: Translator,
): TemplateResult {
  const most = Math.max(...faces);
  const columns = TALLIED_FACES.map((face, index) =>
    face === WILD && !expected[index]
      ? nothing
      : html`<li>
          ${isLoaded ? html`<small>(${words.number(expected[index], ONE_DECIMAL)})</small>` : nothing}
          ${smallDice([face])}
          <i .style=${`height:${(2.5 * faces[index]) / most}em`}></i>
          ${words.number(faces[index])}
        </li>`,
  );
  return html`<ul class="face-counts">
    ${columns}
  </ul>`;
}

function tallyView(tally: DiceTally, isLoaded: boolean, words: Translator): TemplateResult {
  const figure = (label: string, value: number): TemplateResult =>
    html`<div>
      <dt>${label}</dt>
      <dd>${words.number(value, ONE_DECIMAL)}</dd>
    </div>`;
  const { faces, expected, farkles, enteredFarkles, enteredTurns, expectedFarkles } = tally;
  const hasRolled = faces.some(Boolean);
  // How many rolls an entered turn had is unknown, and so is how many farkles were to be expected.
  return html`${hasRolled ? facesView(tally, isLoaded, words) : nothing}
    ${hasRolled && isLoaded ? html`<p><small>${words.t('expectedBelow')}</small></p>` : nothing}
    <dl>
      ${hasRolled && !isLoaded ? figure(words.t('expectedEach'), expected[0]) : nothing}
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
          ${tallyView(tally, !!game.seats[seat].cup, words)}
        </li>`,
    );
  return html`<h3>${t('fairDice')}</h3>
    <p>${t(game.setup.seed !== null ? 'diceFixed' : study.mySeats ? 'serverDice' : 'noSeed')}</p>
    <ul class="sides">
      ${guard([game, words], sides)}
    </ul>
    ${code ? shareLink(t('replayCode'), linkTo(state, REPLAY_FRAGMENT + code), words) : nothing}`;
}
