/** A fresh profile and a host's site for each test. The site serves the installed package. */

import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach } from 'node:test';
import { launchChromium, newTab } from '../support/chromium.js';
import { pageWith, serve } from '../support/server.js';
import { installed } from './project.js';

/** A name for loopback that, unlike 127.0.0.1, browsers do not take to be secure. */
export const INSECURE_HOST = 'plain.test';
export const SCRIPT = '/dist/farkle-board.min.js';

export const scriptTag = (url) => `<script type="module" src="${url}"></script>`;

/** Runs before a page's scripts. */
function listen() {
  const heard = (window.heard = { violations: [], errors: [], starts: 0 });
  addEventListener('securitypolicyviolation', (event) =>
    heard.violations.push(`${event.effectiveDirective} ${event.blockedURI}`),
  );
  addEventListener('farkle-error', ({ detail }) => heard.errors.push(detail));
  addEventListener('farkle-start', () => heard.starts++);
}

/** Registers the hooks. `site` is the host's origin, and `cdn` another one that allows CORS. */
export function useVisit() {
  let browser, profile;
  const visit = {
    heard: () => visit.page.evaluate(() => window.heard),
    async open(body, { head = scriptTag(SCRIPT), policy, origin = visit.site.origin } = {}) {
      if (policy) visit.site.headers['content-security-policy'] = policy;
      visit.site.routes.set('/', pageWith(body, head));
      await visit.page.goto(origin);
    },
    answer(path, type, body, headers = {}) {
      visit.site.routes.set(path, (_, response) =>
        response.writeHead(200, { 'content-type': type, ...headers }).end(body),
      );
    },
  };
  before(async () => {
    browser = await launchChromium([`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`]);
  });
  after(() => browser.close());
  beforeEach(async () => {
    visit.site = await serve(installed);
    visit.cdn = await serve(installed);
    visit.cdn.headers['access-control-allow-origin'] = '*';
    profile = await browser.createBrowserContext();
    visit.page = await newTab(profile);
    visit.warnings = [];
    visit.page.on('console', (line) => line.type() === 'warn' && visit.warnings.push(line.text()));
    await visit.page.setViewport({ width: 1000, height: 900 });
    await visit.page.evaluateOnNewDocument(listen);
  });
  afterEach(async () => {
    await profile.close();
    visit.site.close();
    visit.cdn.close();
    assert.deepEqual(visit.page.errors, []);
  });
  return visit;
}
