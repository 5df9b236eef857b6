/** Tables of figures, and the small dice that go in them. */

import { html, type TemplateResult } from 'lit';
import { WILD } from '../../game/checks.js';
import { dieFace } from '../view/dice.js';

/** The first cell of each row is its header. Where it cannot fit, it scrolls by itself. */
export function table(name: string, headers: unknown[], rows: unknown[][]): TemplateResult {
  const body = rows.map(
    ([header, ...cells]) =>
      html`<tr>
        <th scope="row">${header}</th>
        ${cells.map((cell) => html`<td>${cell}</td>`)}
      </tr>`,
  );
  return html`<div class="figures" role="group" aria-label=${name} tabindex="0">
    <table>
      <thead>
        <tr>
          ${headers.map((header) => html`<th scope="col">${header}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${body}
      </tbody>
    </table>
  </div>`;
}

export function smallDice(dice: readonly number[]): TemplateResult {
  const label = dice.map((face) => (face === WILD ? '★' : face)).join(' ');
  return html`<span class="small-dice" role="img" aria-label=${label}
    >${dice.map((face) => dieFace(face))}</span
  >`;
}
