/** What a regular player sees of all that they have gathered, page by page. */

import { started } from '../support/board-page.js';
import { press, until } from '../support/controls.js';
import { control, gamesOn, visit } from './visitor.js';

export const TODAY = '2027-01-31';
export const DAY_MS = 86_400_000;

/** The text of the first thing in the open panel that matches a selector. */
async function panelText(page, selector) {
  const part = await until(selector, () => page.$(`farkle-board >>> dialog[open] ${selector}`));
  return part.evaluate(({ innerText }) => innerText.replace(/\s+/g, ' ').trim());
}

async function standings(page) {
  await press(page, /^Players/);
  return panelText(page, '.standings table');
}

const VIEWS = {
  scorepad: standings,
  club: standings,
  async daily(page) {
    await press(page, /^Daily/);
    return panelText(page, 'table');
  },
  async training(page) {
    await press(page, /^New game/);
    await press(page, /^Practice/);
    const progress = await panelText(page, 'table');
    const position = await panelText(page, '.lesson');
    await page.keyboard.press('Escape');
    await press(page, /^Settings/);
    await (await control(page, 'tab', 'Record')).press('Enter');
    return [progress, position, await panelText(page, '.statistics .tiles')];
  },
  async rooms(page) {
    await press(page, /^New game/);
    await press(page, /^Play with friends/);
    return panelText(page, '.visit');
  },
};

/** Opens a page, and gives the actions of its game and the text of its panels. */
export async function lookAt(page, site, name, body) {
  await visit(page, site, { path: `/${name}`, body });
  await started(page);
  const [{ id, actions }] = await gamesOn(page);
  return { game: actions.length ? { id, actions } : null, text: await VIEWS[name](page) };
}
