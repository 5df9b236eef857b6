/** The lid: scores, the circle with its dice, and the word for what just happened. */

import { html, type TemplateResult } from 'lit';
import { placesOf } from '../control/selection.js';
import type { Commands } from './commands.js';
import type { GameContext } from './context.js';
import { diceView } from './dice.js';
import { pressDie, runCommand } from './input.js';
import { noticeView } from './notice.js';
import { beforeFarkle, sceneOf } from './scene.js';
import { scoresView, turnView } from './scores.js';
import { commandButton } from './tray.js';

/** Noise stretched along the boards, for the wood's grain. */
const GRAIN = html`<svg class="grain" part="grain" aria-hidden="true">
  <filter id="grain">
    <feTurbulence type="fractalNoise" baseFrequency=".004 .17" numOctaves="3" seed="7" />
    <feColorMatrix values="0 0 0 0 .1 0 0 0 0 .04 0 0 0 0 0 1.5 0 0 0 -.55" />
  </filter>
  <rect width="100%" height="100%" filter="url(#grain)" />
</svg>`;

function currentNotice({ board, words }: GameContext): unknown {
  const { inPlay } = board.parts.loaded;
  const isUnsaved = board.controller.storage?.trouble === 'blocked';
  const notice = board.messenger.notice(isUnsaved ? 'notSaved' : inPlay?.storageNotice());
  if (!notice) return board.parts.loaded.coach?.remark();
  return noticeView(words.t(notice), () => board.messenger.dismiss(notice), words);
}

export function lidView(context: GameContext, commands: Commands): TemplateResult {
  const { board, match, words } = context;
  const { game, notes, hint, offers } = match;
  const { inPlay, realDice, coach } = board.parts.loaded;
  const isTumbling = board.controller.pacer.phase === 'tumbling';
  const scene = sceneOf(game, notes.selected);
  const pad = realDice?.pad(match);
  const banner = isTumbling || pad ? undefined : inPlay?.banner(match);
  const dice = {
    scoring: offers.keeps.flatMap((keep) => keep.dice),
    hinted: hint && placesOf(scene.roll, hint[0].keep, notes.selected),
    press: match.isChoosing ? (place: number) => pressDie(context, place) : undefined,
  };
  const lost = scene.end?.type === 'farkle' && !pad ? scene.end.points : 0;
  const points = lost + game.turnPoints + (offers.keep?.points ?? 0);
  // The empty felt is a larger target for a turn's first roll.
  const startTurn = (): unknown => game.roll ?? pad ?? runCommand(context, 'roll');
  const chalked = isTumbling && scene.end ? beforeFarkle(game, scene.end) : game;
  return html`<div
    class="lid"
    part="lid"
    data-banner=${banner?.kind ?? ''}
    ?data-tumbling=${isTumbling}
    ?data-crowded=${game.scores.length > 4}
    ?data-pad=${!!pad}
  >
    ${GRAIN} ${scoresView(chalked, context.names, words)}
    ${turnView(chalked, points, words, coach?.chance(match))}
    <div class="stage">
      <div class="circle" part="circle" @click=${startTurn}></div>
      ${commandButton(context, 'roll', commands.roll)} ${diceView(scene, dice, words)} ${pad}
      ${banner?.view}
      <div role="alert">${currentNotice(context)}</div>
    </div>
  </div>`;
}
