/** dist/embed.html, whose query string anyone can write. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button } from '../support/controls.js';
import { playOpening } from './opening.js';
import { useVisit } from './visit.js';

const visit = useVisit();
const QUERY = 'level=expert&first-player=computer&seed=oak&speed=instant';

const attributesOf = (board) =>
  Object.fromEntries([...board.attributes].map(({ name, value }) => [name, value]));

/** The board's attributes, but for the `link-base` that the page gives every board. */
async function openWith(query) {
  await visit.page.goto(`${visit.site.origin}/dist/embed.html?${query}`);
  await button(visit.page, /^Roll/);
  const attributes = await visit.page.$eval('farkle-board', attributesOf);
  assert.ok(attributes['link-base'].startsWith(`${visit.site.origin}/`));
  delete attributes['link-base'];
  return attributes;
}

describe('embed.html', () => {
  it('plays in a frame on another site, under a policy without inline code', async () => {
    const url = `${visit.cdn.origin}/dist/embed.html?${QUERY}&rules=doubling`;
    visit.cdn.headers['content-security-policy'] = "default-src 'self'";
    await visit.open(`<iframe src="${url}" width="900" height="800"></iframe>`, { head: '' });
    const frame = await visit.page.waitForFrame(url);
    await playOpening(frame, 'doubling');
    assert.deepEqual(await frame.evaluate(() => window.heard), {
      violations: [],
      errors: [],
      starts: 1,
    });
  });

  it('takes the board’s attributes, and no others', async () => {
    const allowed = {
      rules: '{"target": 5000}',
      players: 'Ann & Bo, computer',
      dice: 'virtual',
      hints: 'off',
      locked: 'all',
      lang: 'en-GB',
    };
    const others = { onclick: 'alert(1)', style: 'opacity:0', id: 'other', hidden: '', 'a b': '' };
    assert.deepEqual(await openWith(new URLSearchParams({ ...allowed, ...others })), allowed);
  });

  it('keeps its storage keys apart from the site’s own', async () => {
    assert.deepEqual(await openWith('storage-key=daily'), { 'storage-key': 'embed:daily' });
    assert.deepEqual(await openWith('storage-key=none'), { 'storage-key': 'none' });
  });

  it('takes a room server on its own origin alone', async () => {
    assert.deepEqual(await openWith('server=/rooms'), { server: `${visit.site.origin}/rooms` });
    assert.deepEqual(await openWith(`server=${visit.cdn.origin}/rooms`), {});
  });

  it('takes a link-base on its own origin alone', async () => {
    const linkBase = () => visit.page.$eval('farkle-board', (board) => board.linkBase);
    await openWith('link-base=/games');
    assert.equal(await linkBase(), `${visit.site.origin}/games`);
    await openWith(`link-base=${visit.cdn.origin}/games`);
    assert.equal(await linkBase(), `${visit.site.origin}/dist/embed.html`);
  });

  it('loads a table-url on its own origin', async () => {
    visit.site.routes.set('/house.bin', (_, response) =>
      response.writeHead(302, { location: '/dist/table/standard.bin' }).end(),
    );
    await openWith(`${QUERY}&table-url=/house.bin`);
    await playOpening(visit.page);
    assert.ok(visit.site.requests.includes('/house.bin'));
    assert.deepEqual(visit.warnings, []);
  });

  it('ignores a table-url elsewhere, however it is spelt', async () => {
    const { host } = new URL(visit.cdn.origin);
    const own = new URL(visit.site.origin).host;
    const urls = [
      `http://${host}/`,
      `//${host}/`,
      `/\\${host}/`,
      ` \t//${host}/`,
      `//${own}@${host}/`,
      'data:,',
      'http://[',
    ];
    for (const url of urls) {
      const attributes = await openWith(`${QUERY}&table-url=${encodeURIComponent(url)}`);
      assert.equal(attributes['table-url'], undefined, url);
    }
    assert.equal(visit.warnings.length, urls.length);
    assert.deepEqual(visit.cdn.requests, []);
  });

  it('does not follow a table-url that redirects elsewhere', async () => {
    visit.site.routes.set('/away', (_, response) =>
      response.writeHead(302, { location: `${visit.cdn.origin}/dist/table/standard.bin` }).end(),
    );
    await openWith(`${QUERY}&table-url=/away`);
    await playOpening(visit.page);
    assert.ok(visit.site.requests.includes('/away'));
    assert.deepEqual(visit.cdn.requests, []);
  });
});
