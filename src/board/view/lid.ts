/** The lid: scores, the circle with its dice, and the word for what just happened. */

import { html, nothing, type TemplateResult } from 'lit';
import { placesOf } from '../../game/scoring.js';
import { cupsOf } from '../../game/setup.js';
import { isChoosing, isDecisionDue, isOver } from '../session/match.js';
import { choicesOf } from '../session/choices.js';
import { bannerOf } from './banner.js';
import type { View } from './context.js';
import { diceView } from './dice.js';
import { beforeLanding, sceneOf } from './scene.js';
import { scoresView, turnView } from './scores.js';

/** Noise stretched along the boards, for the wood's grain. It is black, and so suits wood of any colour. */
export const GRAIN = html`<svg class="grain" part="grain" aria-hidden="true">
  <filter id="grain">
    <feTurbulence type="fractalNoise" baseFrequency=".004 .17" numOctaves="3" seed="7" />
    <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1.5 0 0 0 -.55" />
  </filter>
  <rect width="100%" height="100%" filter="url(#grain)" />
</svg>`;

/** Drawn to a set length, so that it sits in the middle of the circle in any font. */
const NAME = html`<svg viewBox="0 0 100 30" aria-hidden="true">
  <text x="4" y="23" textLength="92" lengthAdjust="spacingAndGlyphs">Farkle</text>
</svg>`;

/** Says that dice are loaded. The whole corner is its button, which shows their odds. */
function loadedView({ match, words, send }: View): unknown {
  if (!cupsOf(match.game.seats)) return nothing;
  const show = (): void => send({ type: 'open', panel: { name: 'cups' } });
  return html`<span class="loaded"
    ><button aria-haspopup="dialog" @click=${show}><u>${words.t('loadedDice')}</u></button></span
  >`;
}

/** A `cover` lies in place of the circle, and a `sum` is chalked in place of the turn's points. */
export function lidView(view: View, cover?: unknown, sum?: number): TemplateResult {
  const { state, match, words, send } = view;
  const { game, selected, hint } = match;
  const choices = choicesOf(match);
  const isTumbling = state.phase === 'tumbling';
  const scene = sceneOf(match, isOver(match) && !isTumbling);
  const banner = isTumbling ? undefined : bannerOf(view);
  const best = hint?.moves[0];
  const isAsHinted = !!choices.hinted && !!choices.keep;
  const dice = {
    scoring: choices.keeps.flatMap((keep) => keep.dice),
    hinted: best && placesOf(scene.roll, best.keep, (!isAsHinted && best.places) || selected),
    press: isChoosing(match) ? (place: number) => send({ type: 'pressDie', place }) : undefined,
  };
  const lost = scene.end?.type === 'farkle' && !cover ? scene.end.points : 0;
  const chalked = isTumbling ? beforeLanding(game) : game;
  const taken = (match.takesOver && game.offer?.points) || 0;
  const gathered = sum ?? chalked.turnPoints + taken + (choices.keep?.points ?? 0);
  // The empty felt is a larger target for a turn's first roll. It answers no offer.
  const startTurn = (): void => {
    if (!isDecisionDue(game)) send({ type: 'press', button: 'roll' });
  };
  return html`<div
    class="lid"
    part="lid"
    data-banner=${banner?.kind ?? ''}
    ?data-tumbling=${isTumbling}
    ?data-lost=${lost > 0 && !isTumbling}
    ?data-several=${game.scores.length > 2}
    ?data-crowded=${game.scores.length > 4}
    ?data-loaded=${!!cupsOf(game.seats)}
    ?data-bare=${!scene.roll.length}
  >
    ${GRAIN} ${scoresView(chalked, view)}
    ${turnView(chalked, { gathered, lost: isTumbling ? 0 : lost }, words, [view.extras('turn'), loadedView(view)])}
    <div class="stage">
      ${cover}
      <div class="middle" ?hidden=${!!cover}>
        <div class="circle" part="circle" @click=${startTurn}>
          <div class="logo" part="logo">
            <slot name="logo">${NAME}</slot>
          </div>
        </div>
        <div class="shelf" part="shelf"></div>
        ${diceView(scene, dice, words)} ${banner?.view}
      </div>
      <div class="remarks" role="status">${view.extras('shelf')}</div>
    </div>
  </div>`;
}
