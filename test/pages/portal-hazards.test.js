/** `farkle-board/portal` alone, on pages that test the browser's side of it. */

import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { launchChromium, newTab } from '../support/chromium.js';
import { pageWith, serve } from '../support/server.js';
import { codeOfText } from '../node/portal/written-code.js';

const PORTAL = '/dist/portal.min.js';
const PAGE = pageWith(
  '<game-record game="dice"></game-record><game-backup></game-backup>',
  `<script type="module" src="${PORTAL}"></script>`,
);

const press = (page, name) => page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
/** With `visible`, the wait looks at every frame, and so sees changes inside shadow roots. */
const sees = (page, text) => page.waitForSelector(`::-p-text(${text})`, { visible: true });

/** Wins games one task after another, so that another tab's writes can fall in between. */
function win(page, name, count) {
  return page.evaluate(
    async (url, name, count) => {
      const record = (await import(url)).openRecord('dice');
      for (let at = 0; at < count; at++) {
        record.add({ id: `${name} ${at}`, level: 'easy', variant: 'plain', outcome: 'win', at });
        await new Promise((resume) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = resume;
          port2.postMessage(0);
        });
      }
    },
    PORTAL,
    name,
    count,
  );
}

describe('the portal in a browser', () => {
  let browser, site, folder, profile;

  async function open(prepare) {
    const page = await newTab(profile);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(`${site.origin}/page`);
    return page;
  }

  before(async () => {
    [browser, site] = await Promise.all([launchChromium(), serve()]);
    folder = await mkdtemp(join(tmpdir(), 'portal-'));
    site.routes.set('/page', PAGE);
  });
  beforeEach(async () => {
    site.headers = {};
    const downloadBehavior = { policy: 'allow', downloadPath: folder };
    profile = await browser.createBrowserContext({ downloadBehavior });
  });
  afterEach(() => profile.close());
  after(async () => {
    site.close();
    await browser.close();
    await rm(folder, { recursive: true });
  });

  it('loses no result when two tabs add at once, and shows each the other’s', async () => {
    const tabs = [await open(), await open()];
    await Promise.all(tabs.map((tab, index) => win(tab, `tab ${index}`, 150)));
    for (const tab of tabs) {
      await tab.bringToFront();
      await sees(tab, '300 won');
      assert.deepEqual(tab.errors, []);
    }
  });

  it('saves a file, and imports it when it is picked', async () => {
    const page = await open();
    await win(page, 'game', 3);
    await press(page, 'Save as file');
    const notice = await (await sees(page, 'Look for')).evaluate((node) => node.textContent);
    const path = join(folder, /games-\d{4}-\d\d-\d\d\.txt/.exec(notice)[0]);
    await page.exposeFunction('isSaved', () => readFile(path).then(Boolean, () => false));
    await page.waitForFunction(() => globalThis.isSaved());

    await press(page, 'Clear record');
    await press(page, 'Yes, clear');
    const [chooser] = await Promise.all([page.waitForFileChooser(), press(page, 'Import a file')]);
    await chooser.accept([path]);
    await sees(page, 'Imported 3 finished games.');
    await sees(page, '3 won');
  });

  it('selects the code without the APIs that plain http lacks, and breaks no strict CSP', async () => {
    site.headers['content-security-policy'] =
      "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
    const page = await open(() => {
      globalThis.violations = [];
      addEventListener('securitypolicyviolation', (event) => {
        globalThis.violations.push(event.violatedDirective);
      });
      for (const name of ['clipboard', 'locks']) delete Navigator.prototype[name];
      for (const name of ['subtle', 'randomUUID']) delete Crypto.prototype[name];
    });
    await win(page, 'game', 2);
    await press(page, 'Copy code');
    await sees(page, 'The code is selected.');
    const selected = await page.$eval('game-backup >>> :focus', (field) =>
      field.value.slice(field.selectionStart, field.selectionEnd),
    );
    assert.match(selected, /^GAMES\.2\..+\.END$/);
    assert.deepEqual([await page.evaluate('violations'), page.errors], [[], []]);
  });

  it('puts the code on the clipboard', async () => {
    await profile.overridePermissions(site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
    const page = await open();
    await press(page, 'Copy code');
    await sees(page, 'The code was copied.');
    assert.match(await page.evaluate('navigator.clipboard.readText()'), /^GAMES\.2\..+\.END$/);
  });

  it('saves a result that found no room when the page is left', async () => {
    const page = await open();
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {
          // Half as much may fit.
        }
      }
    });
    await win(page, 'game', 1);
    await sees(page, 'storage is full');
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await sees(page, '1 won');
  });

  it('keeps a record in memory in a sandbox, and says so', async () => {
    site.headers['content-security-policy'] = 'sandbox allow-scripts';
    site.headers['access-control-allow-origin'] = '*';
    const page = await open();
    await sees(page, 'this browser blocks storage');
    await win(page, 'game', 2);
    await sees(page, '2 won');
    assert.deepEqual(page.errors, []);
  });

  it('stops unpacking a bomb soon after the limit', async () => {
    const page = await open();
    const bomb = codeOfText(Buffer.alloc(200_000_000, ' '));
    const { code, fed } = await page.evaluate(
      async (url, bomb) => {
        let fed = 0;
        const { write } = WritableStreamDefaultWriter.prototype;
        WritableStreamDefaultWriter.prototype.write = function (bytes) {
          fed += bytes.length;
          return write.call(this, bytes);
        };
        const { code } = await (await import(url)).importBackup(bomb).catch((error) => error);
        return { code, fed };
      },
      PORTAL,
      bomb,
    );
    assert.equal(code, 'too-large');
    // The limit lies a tenth of the way in.
    assert.ok(fed > 0 && fed < bomb.length / 4, `${fed} bytes were unpacked`);
  });
});
