/** Whom the next game is against: the computer at a level, or people at this device. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Player } from '../../session/settings.js';
import { isLocked, settingsOf } from '../../session/state.js';
import { LEVELS_BY_STRENGTH } from '../../ui/levels.js';
import { settingGroup } from '../../ui/setting-group.js';
import type { View } from '../../view/context.js';
import { icon, pathIcon } from '../../view/icons.js';

export type Company = 'computer' | 'people';

/** The table that each company last had, so that a look at the other loses no name. */
export type Tables = Partial<Record<Company, Player[]>>;

const COMPANIES = {
  computer: [
    'againstComputer',
    'M6 8h12q2 0 2 2v8q0 2-2 2H6q-2 0-2-2v-8q0-2 2-2M12 8V4M9 13v2M15 13v2',
  ],
  people: [
    'againstPeople',
    'M7 5a3 3 0 1 0 .01 0M17 5a3 3 0 1 0 .01 0M2 19q0-5 5-5t5 5q0-5 5-5t5 5',
  ],
} as const;

export function companyAt(players: Player[]): Company {
  return players.some(({ level }) => level) ? 'computer' : 'people';
}

function tableFor(company: Company, players: Player[]): Player[] {
  if (company === 'people') return players.map((player) => (player.level ? {} : player));
  return [players[0], { level: 'computer' }];
}

interface Tile {
  group: string;
  picture: TemplateResult;
  label: string;
  isChosen: boolean;
  /** The id of the text that says more about it. */
  describedBy?: string;
}

function tile(looks: Tile, choose: () => void): TemplateResult {
  const { group, picture, label, isChosen, describedBy } = looks;
  return html`<label ?data-chosen=${isChosen}>
    <input
      type="radio"
      name=${group}
      aria-describedby=${describedBy ?? nothing}
      .checked=${live(isChosen)}
      @change=${choose}
    />
    ${picture}<b>${label}</b>
  </label>`;
}

/** Other ways to play, such as with friends elsewhere, are buttons that the features supply. */
export function companyView(view: View, tables: Tables): unknown {
  const { state, send, words, extras } = view;
  const { players } = settingsOf(state);
  const current = companyAt(players);
  const companies = isLocked(state, 'players') ? [] : (Object.keys(COMPANIES) as Company[]);
  const own = companies.map((company) => {
    const [key, path] = COMPANIES[company];
    const choose = (): void => {
      tables[current] = players;
      send({ type: 'choose', choices: { players: tables[company] ?? tableFor(company, players) } });
    };
    const looks = { group: 'company', picture: pathIcon(path), label: words.t(key) };
    return tile({ ...looks, isChosen: company === current }, choose);
  });
  const tiles = [...own, ...extras('modes')];
  if (!tiles.length) return nothing;
  return html`<fieldset>
    <legend>${words.t('against')}</legend>
    <div class="picks">${tiles}</div>
  </fieldset>`;
}

export function levelView(view: View): TemplateResult {
  const { t } = view.words;
  const current = settingsOf(view.state).level;
  const tiles = LEVELS_BY_STRENGTH.map((level) => {
    const isChosen = level === current;
    const looks = { group: 'level', picture: icon(level), label: t(level), isChosen };
    return tile({ ...looks, describedBy: isChosen ? 'level-note' : undefined }, () =>
      view.send({ type: 'choose', choices: { level } }),
    );
  });
  // All the notes lie in one place, so that the longest sets its height and a choice moves nothing.
  const notes = LEVELS_BY_STRENGTH.map(
    (level) =>
      html`<span id=${level === current ? 'level-note' : nothing}>${t(`${level}Flaw`)}</span>`,
  );
  const body = html`<div class="picks levels">${tiles}</div>
    <p class="level-notes">${notes}</p>`;
  return settingGroup(view, 'level', t('level'), body);
}
