/** The lid: scores, the circle with its dice, and the word for what just happened. */

import { html, nothing, type TemplateResult } from 'lit';
import { turnEndOf } from '../control/match.js';
import { placesOf } from '../control/selection.js';
import type { MessageKey } from '../i18n/translator.js';
import type { Commands } from './commands.js';
import type { GameContext } from './context.js';
import { diceView } from './dice.js';
import { pressDie } from './input.js';
import type { Narrator } from './narration.js';
import { noticeView } from './notice.js';
import { sceneOf } from './scene.js';
import { scoresView, turnView } from './scores.js';
import { commandButton } from './tray.js';

const STORAGE_NOTICES = {
  blocked: 'notSaved',
  full: 'notSaved',
  newer: 'savedByNewer',
  damaged: 'savedDamaged',
} satisfies Record<string, MessageKey>;

/** Noise stretched along the boards, for the wood's grain. */
const GRAIN = html`<svg class="grain" part="grain" aria-hidden="true">
  <filter id="grain">
    <feTurbulence type="fractalNoise" baseFrequency=".004 .17" numOctaves="3" seed="7" />
    <feColorMatrix values="0 0 0 0 .1 0 0 0 0 .04 0 0 0 0 0 1.5 0 0 0 -.55" />
  </filter>
  <rect width="100%" height="100%" filter="url(#grain)" />
</svg>`;

/** The kind of banner, its word and its small print. */
function bannerOf({ match, words }: GameContext, narrator: Narrator): string[] | undefined {
  const { t } = words;
  const { winner, events, roll, scores, setup } = match.game;
  const end = turnEndOf(match.game);
  if (winner !== null) {
    const kind = setup.seats[winner].level ? 'loss' : 'win';
    return [kind, t('wins', narrator.about(winner)), words.number(scores[winner])];
  }
  if (end?.type === 'farkle') {
    const lost = end.points + end.penalty;
    return ['farkle', t('farkle'), lost ? words.number(-lost) : ''];
  }
  if (end && events.some((event) => event.type === 'lastTurn')) {
    return ['last', t('lastTurnBanner'), t('toBeat', { points: scores[end.seat] })];
  }
  if (end) return ['bank', `+${words.number(end.points)}`];
  return roll?.length === match.notes.selected.length ? ['hot', t('hotDice')] : undefined;
}

function currentNotice({ board, words }: GameContext): unknown {
  const { storage } = board.controller;
  const trouble = storage?.store.trouble(storage.key) ?? board.parts.loaded.records?.trouble;
  const notice = board.messenger.notice(trouble && STORAGE_NOTICES[trouble]);
  if (!notice) return board.parts.loaded.coach?.remark();
  return noticeView(words.t(notice), () => board.messenger.dismiss(notice), words);
}

export function lidView(
  context: GameContext,
  commands: Commands,
  narrator: Narrator,
): TemplateResult {
  const { board, match, words } = context;
  const { game, notes, hint, offers } = match;
  const { realDice, coach } = board.parts.loaded;
  const isTumbling = board.controller.pacer.phase === 'tumbling';
  const scene = sceneOf(game, notes.selected);
  const pad = realDice?.pad(match);
  const [kind, word, detail] = (!isTumbling && !pad && bannerOf(context, narrator)) || [];
  const dice = {
    scoring: offers.keeps.flatMap((keep) => keep.dice),
    hinted: hint && placesOf(scene.roll, hint[0].keep, notes.selected),
    press: match.isChoosing ? (place: number) => pressDie(context, place) : undefined,
  };
  const points = scene.end?.points ?? game.turnPoints + (offers.keep?.points ?? 0);
  // While a farkle is still in the air, the chalk must not give it away.
  const chalked = isTumbling && scene.end ? { ...game, turn: scene.end.seat, winner: null } : game;
  return html`<div
    class="lid"
    part="lid"
    data-banner=${kind ?? ''}
    ?data-tumbling=${isTumbling}
    ?data-crowded=${game.scores.length > 4}
    ?data-pad=${!!pad}
  >
    ${GRAIN} ${scoresView(chalked, narrator, words)}
    ${turnView(chalked, pad && scene.end ? 0 : points, words, coach?.chance(match))}
    <div class="stage">
      <div class="circle" part="circle"></div>
      ${commandButton(context, 'roll', commands.roll)} ${diceView(scene, dice, words)} ${pad}
      ${
        kind
          ? html`<p class="banner" part="banner" aria-hidden="true"><b>${word}</b>${detail}</p>`
          : nothing
      }
      <div role="alert">${currentNotice(context)}</div>
    </div>
  </div>`;
}
