/** The links that a board makes and opens, on pages with a query, a hash route or a canonical address. */

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { encode } from 'uqr';
import { startRoomServer } from '../../server/dist/lib/server/index.js';
import { eventsOf, play, press, started, until, untilShown } from '../support/board-page.js';
import { copiedBy, untilThere, useSite } from '../support/board-page.js';
import { newTab } from '../support/chromium.js';
import { passTime, withClock } from '../support/clock.js';
import * as controls from '../support/controls.js';
import { sample, SLOW } from '../support/extent.js';
import { fixture } from '../support/fixture.js';
import { pageWith, serve } from '../support/server.js';

const shared = useSite();
const folder = mkdtempSync(join(tmpdir(), 'farkle-links-'));
let rooms, host;

before(async () => {
  rooms = await startRoomServer({ port: 0, database: join(folder, 'rooms.db'), log() {} });
  host = await serve();
});

after(async () => {
  host.close();
  await rooms.close();
  rmSync(folder, { recursive: true });
});

const SCRIPT = '<script type="module" src="/dist/farkle-board.min.js"></script>';
const RULES = fixture('rules-link-v1.txt').trim();
const POSITION = fixture('practice-link-v1.txt').trim();

function putPage(attributes, head = '', path = '/play') {
  const board = `<farkle-board speed="instant" tips="off" ${attributes}></farkle-board>`;
  shared.site.routes.set(path, pageWith(board, head + SCRIPT));
}

/** Loads an address afresh, in the test's one tab. */
async function visit(address) {
  const [page = await newTab(shared.profile)] = await shared.profile.pages();
  // Otherwise an address that differs only in its hash would load nothing.
  await page.goto('about:blank');
  await page.goto(new URL(address, shared.site.origin).href);
  await started(page);
  return page;
}

/** The last line of what the open panel shares. */
async function linkOn(page) {
  return (await copiedBy(page, /^(Share|Invite)/)).split('\n').at(-1);
}

async function finishDaily(page) {
  await play(page);
  await press(page, /^Your result/);
}

async function rulesLinkOn(page) {
  await press(page, /^New game/);
  await press(page, /^Change the rules/);
  await page.locator('::-p-aria(Save and share)').click();
  return linkOn(page);
}

/** For each kind: the board, how its link is brought up, and what the link shows when it is opened. */
const KINDS = {
  replay: {
    attributes: () => `rules='{"target":500}' seed="a"`,
    async make(page) {
      await play(page);
      await press(page, /^Review game/);
      return linkOn(page);
    },
    shows: 'Replay',
  },
  rules: { attributes: () => 'rules="tavern"', make: rulesLinkOn, shows: 'these rules' },
  practice: {
    attributes: () => 'practice',
    async make(page) {
      await press(page, /^New game/);
      await press(page, /^Practice/);
      return linkOn(page);
    },
    shows: 'From a link',
  },
  room: {
    attributes: () => `server="${rooms.url}" storage-key="none"`,
    async make(page) {
      await press(page, /^New game/);
      await press(page, /^Play with friends/);
      await (await page.waitForSelector('::-p-aria(Your name[role="textbox"])')).type('Ann\n');
      const link = await linkOn(page);
      const squares = await page.$eval('farkle-board >>> .qr path', (path) =>
        path.getAttribute('d'),
      );
      const dark = encode(link, { border: 3 }).data.flatMap((row, y) =>
        row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : [])),
      );
      assert.deepEqual(squares.match(/\d+ \d+/g), dark, 'the QR code holds the same link');
      return link;
    },
    shows: 'Ann',
  },
};

describe('a link', () => {
  for (const [kind, { attributes, make, shows }] of Object.entries(KINDS)) {
    it(`to ${kind} keeps the route, leaves out the query, and opens however it is spelt`, async () => {
      putPage(attributes());
      const link = await make(await visit('/play?session=secret#/games/farkle?token=secret'));
      const [address, code] = link.split(`?farkle-${kind}=`);
      assert.equal(address, `${shared.site.origin}/play#/games/farkle`);
      assert.match(code, /^[\w.-]+$/);

      const spellings = [
        link,
        link.replace('=', '%3D'),
        `/play#farkle-${kind}%3d${code}`,
        `/play#/0123456789abcdef0123456789abcdef%3Ffarkle-${kind}%253D${code}`,
        // As the last release made it.
        `/play?session=old#farkle-${kind}=${code}`,
      ];
      for (const spelling of kind === 'rules' ? spellings : sample(spellings, 1)) {
        const page = await visit(spelling);
        await untilThere(page, 'dialog[open]');
        await untilShown(page, shows);
        assert.equal(await page.$('farkle-board >>> dialog [role=alert]:not(:empty)'), null);
      }
    });
  }

  it('in the daily text leads to the route, or else to the board’s id', async () => {
    putPage('daily id="today"');
    const page = await visit('/play?session=secret#access_token=secret');
    await finishDaily(page);
    assert.equal(await linkOn(page), `${shared.site.origin}/play#today`);
    const routed = await visit('/play?session=secret#!/daily');
    await press(routed, /^Your result/);
    assert.equal(await linkOn(routed), `${shared.site.origin}/play#!/daily`);
  });

  it('leads to link-base, or else to a canonical address on the page’s origin', async () => {
    const { origin } = shared.site;
    const canonical = (href) => `<link rel="canonical" href="${href}">`;
    const cases = [
      ['', canonical('/?p=12'), '/play?s=1', `${origin}/?p=12#`],
      ['', canonical('/games'), '/play?s=1#/farkle', `${origin}/games#/farkle?`],
      ['', canonical('https://example.com/'), '/play?s=1#top', `${origin}/play#`],
      ['', canonical(''), '/play?s=1', `${origin}/play#`],
      ['', '', '/play;jsessionid=1', `${origin}/play#`],
      ['link-base="?page=7"', canonical('/games'), '/play?s=1#/a', `${origin}/play?page=7#`],
      ['link-base="https://example.com/#/a?b=1"', '', '/play', 'https://example.com/#/a?b=1&'],
      ['link-base="http://["', '', '/play?s=1', `${origin}/play#`],
    ];
    for (const [attributes, head, address, expected] of sample(cases, 2)) {
      putPage(attributes, head, address.split(/[?#]/)[0]);
      const page = await visit(address);
      assert.equal((await rulesLinkOn(page)).split('farkle-rules=')[0], expected);
    }
  });

  it('reports a link-base that is no address', async () => {
    const page = await shared.open('<farkle-board link-base="http://["></farkle-board>');
    assert.match((await eventsOf(page, 'error'))[0].message, /^link-base must be an address/);
  });

  it('leaves the address when its panel closes, and the host’s query and route stay', async () => {
    putPage('practice');
    const cases = [
      [`?s=1${RULES}`, '?s=1'],
      [`#/a?${POSITION.slice(1)}`, '#/a'],
      [`#/a?${RULES.slice(1)}&b=1`, '#/a?b=1'],
      [`#/a?b=1&${RULES.slice(1)}&c=2`, '#/a?b=1&c=2'],
    ];
    for (const [given, left] of sample(cases, 2)) {
      const page = await visit(`/play${given}`);
      await press(page, /^Close/);
      await until(page, () => !location.href.includes('farkle-'));
      assert.equal(await page.evaluate(() => location.search + location.hash), left);
    }
  });

  it('from embed.html has the board’s attributes, but no room, key or other parameter', async () => {
    const query = 'level=hard&session=secret&storage-key=user7&room=abc&color-scheme=dark';
    const link = await rulesLinkOn(await visit(`/dist/embed.html?${query}`));
    const expected = `${shared.site.origin}/dist/embed.html?color-scheme=dark&level=hard`;
    assert.equal(link.split('#')[0], expected);
    await untilShown(await visit(link), KINDS.rules.shows);
  });
});

describe('a button that shares', () => {
  /** What the open panel shows, with the text of its fields. */
  function shownOn(page) {
    return page.$eval('farkle-board >>> dialog', (dialog) => {
      const fields = [...dialog.querySelectorAll('textarea')].filter((one) =>
        one.checkVisibility(),
      );
      return [dialog.innerText, ...fields.map(({ value }) => value)].join('\n');
    });
  }

  /** `fault` is the name of the error with which the system's sheet rejects, if it does. */
  async function pressWithSheet(fault) {
    putPage('practice');
    const page = await visit(`/play${POSITION}`);
    await page.evaluate((name) => {
      navigator.canShare = () => true;
      navigator.share = async (data) => {
        window.shared = data;
        if (name) throw new DOMException('', name);
      };
      navigator.clipboard.writeText = () => {
        window.hasTriedCopying = true;
        return Promise.reject(new DOMException('', 'NotAllowedError'));
      };
    }, fault);
    await press(page, /^Share/);
    await until(page, () => window.shared);
    return page;
  }

  it('shows no address, before or after copying', async () => {
    putPage('practice');
    const page = await visit(`/play${POSITION}`);
    assert.match(await linkOn(page), /^http.*farkle-practice=/);
    assert.doesNotMatch(await shownOn(page), /http/);
  });

  it('uses the system’s sheet, and does nothing more if that is closed', async () => {
    for (const fault of [undefined, 'AbortError']) {
      const page = await pressWithSheet(fault);
      const [url, hasTried] = await page.evaluate(() => [
        window.shared.url,
        !!window.hasTriedCopying,
      ]);
      assert.deepEqual([url.split('#')[0], hasTried], [`${shared.site.origin}/play`, false]);
      assert.doesNotMatch(await shownOn(page), /http|Copied/);
    }
  });

  it('shows the link, selected, where the sheet and copying are both refused', async () => {
    const page = await pressWithSheet('NotAllowedError');
    await until(page, () => window.board.shadowRoot.activeElement.matches('textarea'));
    const [selected, url] = await page.evaluate(() => {
      const { value, selectionStart, selectionEnd } = window.board.shadowRoot.activeElement;
      return [value.slice(selectionStart, selectionEnd), window.shared.url];
    });
    assert.equal(selected, url);
    assert.doesNotMatch(await shownOn(page), /Copied/);
  });
});

describe('in a frame from another origin', () => {
  const docs = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
  const [DOCUMENTED] = /<iframe.*?<\/iframe>/s.exec(docs);

  /** Desktop Linux has no sheet to share with, so this one does as the standard says: it asks the policy. */
  function provideSharing() {
    const { featurePolicy } = document;
    const isKnown = featurePolicy.features().includes('web-share');
    navigator.canShare = () =>
      isKnown ? featurePolicy.allowsFeature('web-share') : window.name.includes('web-share');
    navigator.share = async (data) => void (window.shared = data);
  }

  async function frameWith(markup, query) {
    const src = `${shared.site.origin}/dist/embed.html?speed=instant&${query}`;
    const name = /allow="(.*?)"/.exec(markup)?.[1] ?? '';
    host.routes.set('/', pageWith(markup.replace(/src=".*?"/, `src="${src}" name="${name}"`)));
    const page = await withClock(await newTab(shared.profile));
    await page.setViewport({ width: 800, height: 800 });
    await page.evaluateOnNewDocument(provideSharing);
    await page.goto(host.origin);
    const frame = await page.waitForFrame(src);
    await started(frame);
    return frame;
  }

  async function dailyResult(markup) {
    const frame = await frameWith(markup, 'daily&storage-key=none');
    await play(frame);
    await controls.press(frame, /^Your result/);
    return frame;
  }

  async function pressPrint(markup) {
    const frame = await frameWith(markup, 'dice=real&players=Ann,Bo&storage-key=none');
    await controls.press(frame, /^Sheet/);
    await frame.evaluate(() => {
      const { appendChild } = Node.prototype;
      Node.prototype.appendChild = function (child) {
        appendChild.call(this, child);
        child.contentDocument?.defaultView.addEventListener('beforeprint', () => {
          window.hasPrinted = true;
        });
        return child;
      };
    });
    await controls.press(frame, /^Print/);
    return frame;
  }

  it('the documented markup lets the board print, share and keep the screen awake', async () => {
    const pad = await pressPrint(DOCUMENTED);
    await until(pad, () => window.hasPrinted);
    assert.ok(await pad.evaluate(() => document.featurePolicy.allowsFeature('screen-wake-lock')));

    const daily = await dailyResult(DOCUMENTED);
    await controls.press(daily, /^Share/);
    assert.match(await daily.evaluate(() => window.shared.text), /embed\.html\?.*daily/);
  });

  it('Print says why where the sandbox forbids it', SLOW, async () => {
    shared.site.headers['access-control-allow-origin'] = '*';
    for (const flag of [' allow-modals', ' allow-same-origin']) {
      const frame = await pressPrint(DOCUMENTED.replace(flag, ''));
      await passTime(frame, 1500);
      await untilShown(frame, 'This page does not allow printing.');
    }
  });

  it('Share copies where the host forbids it', SLOW, async () => {
    const frame = await dailyResult(DOCUMENTED.replace('web-share;', ''));
    await controls.press(frame, /^Share/);
    await untilShown(frame, 'Copied.');
    assert.equal(await frame.evaluate(() => window.shared), undefined);
  });
});
