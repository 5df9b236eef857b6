/** The panel that shows each seat's dice, with their odds. */

import { html, nothing } from 'lit';
import { seatsFrom } from '../../../game/seating.js';
import { diceOf, hasWilds } from '../../../game/setup.js';
import { byKind } from '../../../words/die-names.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { addEnglish } from '../../../words/translator.js';
import { cupStyles } from '../../ui/cups.styles.js';
import { oddsView, timesText } from '../../ui/die-odds.js';
import { pageStyles } from '../../ui/page.styles.js';
import type { Place, View } from '../../view/context.js';
import { dialogView } from '../../view/dialog.js';
import type { Feature } from '../feature.js';

addEnglish(SHARED_ENGLISH);

export class OddsPanel implements Feature {
  readonly styles = [pageStyles, cupStyles];

  draw(place: Place, view: View): unknown {
    const { state, match, narrator, words } = view;
    if (place !== 'panel' || state.panel?.name !== 'cups') return undefined;
    const { t } = words;
    const { seats, setup } = match.game;
    // The dice on the lid are the mover's, so those come first.
    const sides = seatsFrom(match.game).map((seat) => {
      const cup = diceOf(seats[seat], setup.rules);
      const kinds = byKind(cup, words).map(
        ({ name, letter, indices }) =>
          html`<b
              >${letter && `${letter} · `}<bdi>${timesText(name, indices.length, words)}</bdi></b
            >
            ${oddsView(cup[indices[0]], words, letter)}`,
      );
      return html`<h3><bdi>${narrator.name(seat)}</bdi></h3>
        ${kinds}`;
    });
    const body = html`<div class="page" role="group" aria-label=${t('loadedDice')} tabindex="0">
      <p>${t('howCups')}</p>
      ${hasWilds(seats) ? html`<p>${t('howWild')}</p>` : nothing} ${sides}
    </div>`;
    return dialogView(view, { title: t('loadedDice'), body });
  }
}
