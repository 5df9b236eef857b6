/** The page of New game on which seats are given loaded dice. */

import { html } from 'lit';
import { type Die, filledUp } from '../../../game/cup.js';
import { startOf } from '../../../game/game.js';
import { Narrator } from '../../../words/narration.js';
import { setupOf } from '../../session/next-game.js';
import { settingsOf } from '../../session/state.js';
import { cupEditor } from '../../ui/cup-editor.js';
import { cupStyles } from '../../ui/cups.styles.js';
import { cupText } from '../../ui/die-odds.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { pageStyles } from '../../ui/page.styles.js';
import { settingGroup } from '../../ui/setting-group.js';
import { unusedCupsView } from '../../ui/unused-cups.js';
import type { Place, View } from '../../view/context.js';
import { dialogView } from '../../view/dialog.js';
import type { Feature } from '../feature.js';

export class CupChooser implements Feature {
  readonly styles = [pageStyles, fieldStyles, cupStyles];

  draw(place: Place, view: View): unknown {
    const { state, words, send } = view;
    if (place !== 'panel' || state.panel?.name !== 'chooseCups') return undefined;
    const { t } = words;
    const settings = settingsOf(state);
    const { players, cups, rules } = settings;
    const narrator = new Narrator(startOf(setupOf(settings)), words);
    const seats = players.map((_player, seat) => {
      const dice = cups[seat] ?? [];
      const change = (own: Die[]): void => {
        const all = players.map((_other, at) => (at === seat ? own : (cups[at] ?? [])));
        send({ type: 'choose', choices: { cups: all } });
      };
      return html`<details class="cup-fold" ?open=${seat === 0}>
        <summary>
          <bdi>${narrator.name(seat)}</bdi>
          <small>${cupText(filledUp(dice, rules.dice), words)}</small>
        </summary>
        ${cupEditor({ dice, size: rules.dice, change }, words)}
      </details>`;
    });
    const back = (): void => send({ type: 'open', panel: { name: 'newGame' } });
    const body = html`<div class="page">
        <p>${t('cupsIntro')}</p>
        ${unusedCupsView(view)} ${settingGroup(view, 'cups', t('players'), seats)}
      </div>
      <footer class="page start-bar">
        <button class="primary" autofocus @click=${back}>${t('goBack')}</button>
      </footer>`;
    return dialogView(view, { title: t('loadedDice'), body });
  }
}
