/** The dice on the lid. */

import { html, nothing, svg, type TemplateResult } from 'lit';
import { WILD } from '../../game/checks.js';
import { dieName, lettersOf } from '../../words/die-names.js';
import type { Translator } from '../../words/translator.js';
import { layOut, type Scene, type Spot } from './scene.js';

/** How the dice of a roll are marked, and what pressing one does. */
export interface DiceState {
  /** The faces that can score. */
  scoring: readonly number[];
  /** The places that a hint marks. */
  hinted?: readonly number[];
  /** Absent when the dice are only to be looked at. */
  press?: (place: number) => void;
}

/** Each pip's position, and the faces that have it. */
const PIPS: [x: number, y: number, faces: string][] = [
  [0, 0, '135'],
  [1, -1, '23456'],
  [-1, 1, '23456'],
  [-1, -1, '456'],
  [1, 1, '456'],
  [-1, 0, '6'],
  [1, 0, '6'],
];

const STAR = 'M0-1.55l.4 .9.98.1-.73.66.2.97L0 .58l-.85.5.2-.97-.73-.66.98-.1z';

/** `letter` is that of a loaded die. */
export function dieFace(face: number, letter = ''): TemplateResult {
  return faceView(face, [], letter);
}

/** Each pip is a line of no length, with round ends. `states` are further parts. */
function faceView(
  face: number,
  states: (string | false | undefined)[],
  letter = '',
  turn = 0,
): TemplateResult {
  const isWild = face === WILD;
  const pips = PIPS.map(([x, y, faces]) => (faces.includes(`${face}`) ? `M${x} ${y}h0` : ''));
  const parts = [isWild ? 'wild' : `face-${face}`, letter && 'loaded', ...states];
  return html`<span
    class="face"
    part="die ${parts.filter(Boolean).join(' ')}"
    data-letter=${letter || nothing}
    .style=${`rotate:${turn}deg`}
  >
    <svg viewBox="-2 -2 4 4" aria-hidden="true">
      <path d=${isWild ? STAR : pips.join('')} />
      ${letter ? svg`<text y="1.75">${letter}</text>` : nothing}
    </svg>
  </span>`;
}

/**
 * Set through the `style` property, which a Content Security Policy allows, unlike the attribute.
 * A custom property here would restyle all that is inside the die, at every move. The stage
 * switches one of the two layouts on, by `--round` or `--row`.
 */
function placed({ x, y, isShelved }: Spot, place = 0, count = 1): string {
  if (isShelved) return `translate:calc(${x}em*var(--kept)) var(--shelf)`;
  const across = `${x}*var(--round,1em) + ${place - (count - 1) / 2}*var(--row,0em)`;
  const down = `${y}*var(--round,1em) + ${place % 2 ? 1 : -1}*var(--zigzag,0em)`;
  return `translate:calc(${across}) calc(${down})`;
}

export function diceView(scene: Scene, state: DiceState, words: Translator): TemplateResult {
  const { t } = words;
  const { cup, thrown } = scene;
  const letters = lettersOf(cup);
  const layout = layOut(scene, state.scoring);
  const rolled = scene.roll.map((face, place) => {
    const selected = scene.selected.includes(place);
    const scores = state.scoring.includes(face);
    const hinted = !!state.hinted?.includes(place);
    const index = thrown?.[place] ?? place;
    const shown = t(selected ? 'dieKept' : scores ? 'dieScores' : 'dieIdle', {
      face: words.faces([face]),
    });
    const die = cup ? t('ofKind', { dice: shown, kind: dieName(cup, index, words) }) : shown;
    const usable = scores && !!state.press;
    return html`<button
      class="die"
      .style=${placed(layout.roll[place], place, scene.roll.length)}
      ?data-shelved=${layout.roll[place].isShelved}
      ?data-spent=${!scores && !selected}
      ?data-hinted=${hinted}
      tabindex=${usable ? 0 : -1}
      aria-label=${hinted ? t('hinted', { die }) : die}
      aria-pressed=${selected}
      aria-disabled=${!usable}
      @click=${() => state.press?.(place)}
    >
      ${faceView(face, [selected ? 'kept' : scores && 'scoring', hinted && 'hinted'], letters[index], layout.roll[place].turn)}
    </button>`;
  });
  const kept = layout.kept.map(({ keep: { dice, points, thrown = [] }, spots }) => {
    const faces = dice.map((face, index) => {
      const isOpen = !scene.isCleared && face === scene.openSet[0];
      return html`<i class="die" data-shelved ?data-open=${isOpen} .style=${placed(spots[index])}
        >${faceView(face, ['kept', isOpen && 'open-set'], letters[thrown[index]])}</i
      >`;
    });
    const label = t('keptDice', { dice: words.faces(dice), points });
    return html`<div role="img" aria-label=${label}>${faces}</div>`;
  });
  const subtotal = layout.subtotal
    ? html`<span class="subtotal chalk">${words.number(layout.subtotal)} +</span>`
    : nothing;
  return html`<div class="dice" ?data-far=${scene.far}>${rolled}${kept}${subtotal}</div>`;
}
