/** The keypad. It has the same four rows in every mode, so that no control takes another's place. */

import { html, nothing, type TemplateResult } from 'lit';
import { FACES } from '../../../game/hand.js';
import { type Keep } from '../../../game/scoring.js';
import { bankLoses, bankWins } from '../../../game/turn-end.js';
import { keepName } from '../../../words/keep-name.js';
import { choicesOf } from '../../session/choices.js';
import { tooLittle } from '../../session/controls.js';
import { isPerson, needsDice } from '../../session/match.js';
import { settingsOf } from '../../session/state.js';
import { digitRows, type Key, keyRow } from '../../ui/keys.js';
import { buttonView, moveButton, toolButton } from '../../view/buttons.js';
import { dieFace } from '../../view/dice.js';
import { largerKeep, type MixedKey, mixedKeys, smallKeeps } from './combinations.js';
import {
  addPart,
  bankDraft,
  canErase,
  enterFarkle,
  erase,
  growSet,
  growthOf,
  MODES,
  obstacleToFarkle,
  obstacleToTotal,
  tapDie,
  typeDigits,
} from './entering.js';
import { padIcon, type PadView } from './pad-view.js';
import { scratchOf, takesTotal } from './scratch.js';

const MODE_WORDS = {
  digits: 'pointsShort',
  combinations: 'padCombinations',
  dice: 'dice',
} as const;

function totalRows({ words, apply }: PadView): TemplateResult[] {
  return digitRows(words, (digits) => apply((state) => typeDigits(state, digits)));
}

/** Sets above; singles, a larger set and the combinations of several faces below. */
function combinationRows(view: PadView): TemplateResult[] {
  const { match, words, apply } = view;
  const { t } = words;
  const { rules } = match.game.setup;
  const key = (keep: Keep, name: string, sign: unknown): Key => ({
    face: html`<span>${sign}</span><small>${words.number(keep.points)}</small>`,
    label: t('ruleIs', { option: name, value: keep.points }),
    press: () => apply((state) => addPart(state, keep)),
  });
  const alike = (keep: Keep): Key => {
    const { length, 0: face } = keep.dice;
    return key(keep, keepName(keep.dice, rules, words), [
      length > 1 ? `${words.number(length)}×` : '',
      dieFace(face),
    ]);
  };
  const growth = growthOf(match);
  const larger = growth && alike(growth.keep);
  const more: Key = {
    face:
      larger?.face ??
      html`<span>${words.digits('4×')}</span><small>${words.digits('5× 6×')}</small>`,
    label: larger?.label
      ? t('ruleIs', { option: t('padOneMore'), value: larger.label })
      : t('padOneMore'),
    press: !!larger && (() => apply(growSet)),
  };
  const sets = FACES.flatMap((face) => largerKeep(rules, face, 2) ?? []);
  const signOf = ({ sign, dice }: MixedKey): unknown =>
    sign
      ? html`<span class="in-words">${t(sign)}</span>`
      : words.digits(`${dice[0]}–${dice.at(-1)}`);
  const mixed = mixedKeys(rules).map((one) => key(one, t(one.name), signOf(one)));
  return [sets.map(alike), [...smallKeeps(rules).map(alike), more, ...mixed]].map(keyRow);
}

function diceRows(view: PadView): TemplateResult[] {
  const { state, match, words, apply } = view;
  const { t } = words;
  const isLive = needsDice(match) && state.phase === 'ready';
  const faces = FACES.map((face): Key => ({
    face: dieFace(face),
    label: t('tapFace', { face }),
    press: isLive && (() => apply((now) => tapDie(now, face))),
  }));
  const { dice: count, risk } = choicesOf(match);
  const odds = t('rollOdds', { count, odds: words.chance(risk, 0) });
  const roll = needsDice(match)
    ? buttonView({ name: 'roll', caption: [t('roll'), odds], isUnavailable: true }, () => {})
    : moveButton(view, 'roll');
  const hint = settingsOf(state).hints === 'on' ? toolButton(view, 'hint') : nothing;
  return [keyRow(faces), html`<div class="moves choosing">${roll}${hint}</div>`];
}

function display({ match, mode, words }: PadView): TemplateResult {
  const { t } = words;
  const { game } = match;
  const { draft, tapped } = scratchOf(match);
  if (mode === 'dice') {
    const count = needsDice(match) ? choicesOf(match).dice : 0;
    const faces = count ? tapped : (game.roll ?? []);
    const places = Array.from({ length: count || faces.length }, (_, place) => faces.at(place));
    return html`<p class="display" role="img" aria-label="${t('pad')}: ${words.faces(faces)}">
      ${places.map((face) => html`<i ?data-empty=${!face}>${face ? dieFace(face) : nothing}</i>`)}
    </p>`;
  }
  const sum = draft?.parts.map(({ points }) => words.number(points)).join(' + ');
  return html`<p
    class="display chalk"
    role="group"
    aria-label=${t('turnPoints')}
    ?data-empty=${!draft}
  >
    ${sum ? html`<small .textContent=${sum}></small>` : nothing}
    <b .textContent=${words.number(draft?.points ?? 0)}></b>
  </p>`;
}

/** It names whose points they are, and the total that they would make. */
function bankTotal({ match, narrator, words, apply }: PadView): TemplateResult {
  const { t } = words;
  const { scores, turn } = match.game;
  const { position, least } = choicesOf(match);
  const points = scratchOf(match).draft?.points ?? 0;
  const isAllowed = !obstacleToTotal(match, points);
  const { name } = narrator.about(turn);
  const wins = isAllowed && bankWins(position, points);
  const outcome = wins ? t('bankWins') : bankLoses(position, points) && t('bankLoses');
  const result = outcome
    ? t('ruleIs', { option: name, value: outcome })
    : t('padNewTotal', { name, points: scores[turn] + points });
  const note = isAllowed ? result : points < least ? t(...tooLittle(match)) : name;
  const label = points ? t('bankPoints', { points }) : t('bank');
  return buttonView(
    { name: 'bank', caption: [label, note], leads: wins, isUnavailable: !points },
    () => apply(bankDraft),
  );
}

function banks(view: PadView): TemplateResult {
  const { state, match, mode } = view;
  const isByDice = mode === 'dice';
  const isOffered = isByDice && !!match.game.offer && isPerson(match) && !match.isThrowing;
  const isSplit =
    isByDice && state.phase === 'ready' && !match.isThrowing && !!choicesOf(match).shortBank;
  const bank = isByDice ? moveButton(view, 'bank') : bankTotal(view);
  return html`<div class="banks" ?data-split=${isSplit}>
    ${isOffered ? moveButton(view, 'takeOver') : nothing} ${isOffered ? nothing : bank}
    ${isSplit ? moveButton(view, 'shortBank') : nothing}
  </div>`;
}

/** The buttons that end a turn. */
export function turnButtons(view: PadView): TemplateResult {
  const { state, match, narrator, words, apply } = view;
  const obstacle = obstacleToFarkle(state);
  const note =
    obstacle?.[0] === 'keepFirst' ? words.t(...obstacle) : narrator.about(match.game.turn).name;
  const farkle = buttonView(
    { name: 'farkle', caption: [words.t('enterFarkle'), note], isUnavailable: !!obstacle },
    () => apply(enterFarkle),
  );
  return html`${farkle} ${banks(view)}`;
}

export function keypadView(view: PadView): TemplateResult {
  const { match, mode, words, apply } = view;
  const { t } = words;
  const modes = MODES.map(
    (one) =>
      html`<button
        class=${one === mode ? 'heir' : ''}
        aria-pressed=${one === mode}
        aria-disabled=${one !== mode && !takesTotal(match)}
        @click=${() => view.setMode(one)}
      >
        ${padIcon(one)}${t(MODE_WORDS[one])}
      </button>`,
  );
  const rows = { digits: totalRows, combinations: combinationRows, dice: diceRows }[mode](view);
  return html`<div class="keypad" data-mode=${mode}>
    <div class="readout">
      <div class="modes" role="group" aria-label=${t('padModes')}>${modes}</div>
      ${display(view)}
      <button
        class="erase"
        part="key"
        aria-label=${t('padErase')}
        aria-disabled=${!canErase({ ...view.state, history: view.history })}
        @click=${() => apply(erase)}
      >
        ${padIcon('erase')}
      </button>
    </div>
    ${rows}
  </div>`;
}
