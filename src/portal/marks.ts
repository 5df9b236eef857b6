/** Outcomes drawn as marks. One path for each outcome keeps 10,000 marks as cheap as ten. */

import { css, html, type TemplateResult } from 'lit';
import type { Outcome } from './results.js';

/** Marks in a row, which at 240 px leaves each 12 px. */
export const COLUMNS = 20;
/** The side of a mark's square, in the drawing's units. */
const CELL = 20;

/** Each shape, from the top left corner of its square: a disc, a diamond and a bar. */
const SHAPES: Record<Outcome, string> = {
  win: 'm1.5 10a8.5 8.5 0 0 0 17 0a8.5 8.5 0 0 0-17 0z',
  loss: 'm10 3.5l6.5 6.5-6.5 6.5-6.5-6.5z',
  draw: 'm3 7h14v6h-14z',
};

/** On a win's disc, whose red alone could be read as a loss. */
const TICK = 'm5.8 10.3l3 3 5.4-6.2';

export const markStyles = css`
  svg {
    display: block;
    stroke-width: 1.25;
    stroke-linejoin: round;
  }
  .win {
    fill: var(--game-record-win, #d5342b);
    stroke: color-mix(in srgb, currentColor 45%, var(--game-record-win, #d5342b));
  }
  .tick {
    fill: none;
    stroke: #fff;
    stroke-width: 2.4;
    stroke-linecap: round;
  }
  .loss {
    fill: var(--game-record-loss, #fff);
    stroke: currentColor;
  }
  .draw {
    fill: #918a80;
    stroke: currentColor;
  }
`;

export function drawMarks(outcomes: readonly Outcome[], columns = COLUMNS): TemplateResult {
  const paths = { win: '', loss: '', draw: '', tick: '' };
  outcomes.forEach((outcome, index) => {
    const corner = `M${(index % columns) * CELL} ${Math.floor(index / columns) * CELL}`;
    paths[outcome] += corner + SHAPES[outcome];
    if (outcome === 'win') paths.tick += corner + TICK;
  });
  const box = `0 0 ${columns * CELL} ${Math.ceil(outcomes.length / columns) * CELL}`;
  return html`
    <svg viewBox=${box} aria-hidden="true">
      <path class="win" d=${paths.win}></path>
      <path class="tick" d=${paths.tick}></path>
      <path class="loss" d=${paths.loss}></path>
      <path class="draw" d=${paths.draw}></path>
    </svg>
  `;
}
