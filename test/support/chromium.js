/** Chromium, for tests and benchmarks that need whole pages: reloads, tabs, profiles, headers. */

import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/chrome.js';

/** Even headless, Chromium loads two pages for each window's address bar: 0.8 s of CPU a profile. */
export const NO_ADDRESS_BAR = '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup';

/** Under TEST_BROWSER=firefox, this launches Firefox instead. */
export function launchChromium(args = []) {
  return puppeteer.launch(launchOptions([NO_ADDRESS_BAR, ...args]));
}

/** Firefox reports a module that does not load as an error, even where the page has caught that. */
const FAILED_LOAD = /^Loading (module from|failed for the module)/;

/** The board takes two presses that are this near, with no move between them, for a double press. */
const SAME_SPOT_PX = 30;

/**
 * Makes each `click` a press on purpose: where the last one was in the same spot, the mouse leaves
 * and comes back. A double click is one call, with `count: 2`.
 */
function pressOnPurpose({ mouse }) {
  const click = mouse.click.bind(mouse);
  const away = 3 * SAME_SPOT_PX;
  let last = [0, 0];
  mouse.click = async (x, y, options) => {
    if (Math.hypot(x - last[0], y - last[1]) <= SAME_SPOT_PX) {
      await mouse.move(x, y > away ? y - away : y + away);
    }
    last = [x, y];
    return click(x, y, options);
  };
}

/** A tab in a browser or a profile. `page.errors` collects what nothing caught. */
export async function newTab(profile) {
  const page = await profile.newPage();
  pressOnPurpose(page);
  page.errors = [];
  page.on('pageerror', ({ message }) => FAILED_LOAD.test(message) || page.errors.push(message));
  return page;
}
