/** The tray's buttons: what each says, and why it is unavailable if it is. */

import { html, nothing, type TemplateResult } from 'lit';
import { farkleRisk, handLeft, legalMoves, type Move } from '../../game/position.js';
import { without } from '../../game/scoring.js';
import { bankWins } from '../../game/turn-end.js';
import { choicesOf } from '../session/choices.js';
import { type Button, leadingButton, type MoveButton, obstacleTo } from '../session/controls.js';
import { isPerson, selectedFaces } from '../session/match.js';
import { attributeName } from '../session/settings.js';
import type { View } from './context.js';
import { icon, type IconName } from './icons.js';

/** A label, and what the button would lead to. */
type Caption = [label: string, note?: string];

interface Looks {
  /** Its class and its part, as `attributeName` spells them. */
  name: string;
  caption: Caption;
  icon?: unknown;
  leads?: boolean;
  isUnavailable?: boolean;
  /** Whether it is a real choice that lacks only a keep, and so stays painted while unavailable. */
  awaitsKeep?: boolean;
  opensDialog?: boolean;
}

/** An unavailable button stays focusable, so that focus is not lost and it can say why. */
export function buttonView(looks: Looks, press: (event: Event) => void): TemplateResult {
  const { caption, leads = false, isUnavailable = false } = looks;
  const name = attributeName(looks.name);
  const parts = [name, name === 'short-bank' && 'bank', leads && 'leading'];
  return html`<button
    class=${name}
    part="button ${[...parts, isUnavailable && 'unavailable'].filter(Boolean).join(' ')}"
    ?data-leads=${leads}
    ?data-awaits-keep=${looks.awaitsKeep}
    aria-disabled=${isUnavailable}
    aria-haspopup=${looks.opensDialog ? 'dialog' : nothing}
    @click=${press}
  >
    ${looks.icon}<b .textContent=${caption[0]}></b>
    <small .textContent=${caption[1] ?? ''}></small>
  </button>`;
}

/** What Bank would take beyond the selection. */
export function addedByBank({ match }: View, bank: Move): number[] {
  return without(bank.keep, selectedFaces(match));
}

function bankCaption(view: View, button: MoveButton): Caption {
  const { t } = view.words;
  const { position, loses, shortReason, ...choices } = choicesOf(view.match);
  const move = (button === 'bank' ? choices.bank : choices.shortBank) as Move;
  const points = position.turnPoints + move.points;
  const label = t('bankPoints', { points });
  if (button !== 'bank') return [label, t(...(shortReason ?? ['asHinted']))];
  if (loses || bankWins(position, points)) return [label, t(loses ? 'bankLoses' : 'bankWins')];
  const takesMore = addedByBank(view, move).length > 0;
  return [label, takesMore ? t('bankWith', { count: move.keep.length }) : ''];
}

function rollCaption({ match, words }: View, button: MoveButton): Caption {
  const { t } = words;
  const { dice, risk, position } = choicesOf(match);
  const note = (count: number, odds: number): string =>
    t('rollOdds', { count, odds: words.chance(odds, 0) });
  if (button === 'roll') return [t('roll'), note(dice, risk)];
  const [taking] = legalMoves(position);
  const label = t('takeOverPoints', { points: taking.points });
  return [label, note(handLeft(position, taking).diceLeft, farkleRisk(position, taking))];
}

export function moveButton(view: View, button: MoveButton): TemplateResult {
  const { state, match, send } = view;
  const { t } = view.words;
  const obstacle = obstacleTo(button, state);
  const isRoll = button === 'roll' || button === 'takeOver';
  const isAsked = state.phase === 'ready' && isPerson(match);
  const caption = (): Caption => (isRoll ? rollCaption(view, button) : bankCaption(view, button));
  const looks: Looks = {
    name: button,
    caption: obstacle ? [t(isRoll ? button : 'bank'), t(...obstacle)] : caption(),
    leads: isAsked && leadingButton(state) === button,
    isUnavailable: !!obstacle,
    awaitsKeep: obstacle?.[0] === 'keepFirst',
  };
  return buttonView(looks, () => send({ type: 'press', button }));
}

export function toolButton(view: View, button: Button & IconName): TemplateResult {
  const { t } = view.words;
  const obstacle = obstacleTo(button, view.state);
  const caption: Caption = [t(button), obstacle && t(...obstacle)];
  const looks = { name: button, caption, icon: icon(button), isUnavailable: !!obstacle };
  return buttonView(looks, () => view.send({ type: 'press', button }));
}

export function panelButton(
  { words, send }: View,
  name: 'newGame' | 'rules' | 'settings',
): TemplateResult {
  const looks: Looks = { name, caption: [words.t(name)], icon: icon(name), opensDialog: true };
  return buttonView(looks, () => send({ type: 'open', panel: { name } }));
}
