/** Chromium, for tests and benchmarks that need whole pages: reloads, tabs, profiles, headers. */

import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, chromePath } from '../../scripts/chrome.js';

export function launchChromium(args = []) {
  return puppeteer.launch({ executablePath: chromePath(), args: [...CHROME_ARGS, ...args] });
}

/** A tab in a browser or a profile. `page.errors` collects what nothing caught. */
export async function newTab(profile) {
  const page = await profile.newPage();
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  return page;
}
