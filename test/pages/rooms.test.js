/** Play with friends, from separate browser profiles, on a real server. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventsOf, gameOf, press, reload, until, untilShown } from '../support/board-page.js';
import { SLOW } from '../support/extent.js';
import { misfits } from '../support/misfits.js';
import {
  giveName,
  joinRoom,
  makeRoom,
  openFriends,
  playUntil,
  profiles,
  server,
  shared,
  startServer,
  untilAt,
  untilInRoom,
  visit,
} from '../support/rooms.js';

test(
  'three profiles play a whole game from the link, through a reload, a cut and a restart',
  SLOW,
  async () => {
    // The server's dice are random, and no single roll reaches this target: the game outlasts the mishaps.
    const [ann, link] = await makeRoom('Ann', '{"target":3050}');
    const pages = [ann, await joinRoom(link, '<b>Bo</b>'), await joinRoom(link, 'Cy')];
    const [, bo, cy] = pages;
    await press(ann, /^Add a computer/);
    await untilShown(cy, 'Medium Computer');
    await press(ann, /^Start the game/);
    await Promise.all(pages.map(untilInRoom));
    assert.deepEqual(
      (await gameOf(cy)).seats.map(({ name, level }) => name ?? level),
      ['Ann', '<b>Bo</b>', 'Cy', 'medium'],
    );
    assert.equal(await bo.$('::-p-aria(Hint)'), null);
    assert.deepEqual(await bo.$eval('farkle-board', misfits), []);

    await playUntil(pages, (game) => game.turnCount >= 1);
    await reload(bo);
    await untilInRoom(bo);
    await playUntil(pages, (game) => game.turnCount >= 2);
    await cy.evaluate(() => window.sockets.at(-1).close());
    await playUntil(pages, (game) => game.turnCount >= 3);
    await server.close();
    await untilShown(ann, 'No connection');
    await startServer(server.port);
    const watcher = await visit(link);
    await untilShown(watcher, 'You are watching');
    await playUntil(pages, () => false);

    const game = await gameOf(ann);
    for (const page of [...pages, watcher]) {
      await untilShown(page, 'Review game');
      assert.deepEqual([await gameOf(page), page.errors], [game, []]);
    }
    assert.equal((await eventsOf(ann, 'end')).length, 1);
    assert.equal(await watcher.$('::-p-aria(Rematch)'), null);
    await press(cy, /^Review game/);
    await untilShown(cy, 'Luck and skill');

    await press(cy, /^Close/);
    for (const page of pages) await press(page, /^Rematch/);
    await until(watcher, () => window.board.game.winner === null);
  },
);

test('the computer stands in for an absent player, who comes back, and resigns', async () => {
  const [ann, link] = await makeRoom('Ann', 'standard');
  const bo = await joinRoom(link, 'Bo');
  await press(ann, /^Start the game/);
  await untilInRoom(bo);
  await bo.close();
  await playUntil([ann], (game) => game.turn === 1);
  await press(ann, /^Let the computer play for Bo/);
  await until(ann, () => window.board.game.turn === 0);

  const back = await visit(shared.site.origin, profiles[1]);
  await press(back, /^Take my seat back/);
  await press(back, /^Play with friends/);
  await (await back.waitForSelector('::-p-aria(Resign…)')).click();
  await press(back, /^Yes, resign/);
  await untilShown(ann, 'You win!');

  await untilShown(back, 'Ann wins!');
  await press(ann, /^Review game/);
  await until(ann, () =>
    /Bo leaves the game/.test(window.board.shadowRoot.querySelector('dialog')?.textContent),
  );

  await press(back, /^Play with friends/);
  await press(back, /^Back to my own game/);
  await reload(back);
  await openFriends(back);
  await untilShown(back, 'With Ann Ann wins!');
  assert.deepEqual(await back.evaluate(() => [window.board.game.actions, window.board.room]), [
    [],
    null,
  ]);
});

test('a faulty name or link is explained, and the board’s own game goes on', async () => {
  const [, link] = await makeRoom('Ann');
  const page = await visit(link);
  await giveName(page, 'Ann');
  await untilShown(page, 'Someone here is called Ann already');
  await giveName(page, ' ');
  await untilShown(page, 'Enter a name');

  for (const broken of [link.slice(0, -5), link.replace(/.{4}$/, 'aaaa')]) {
    const lost = await visit(broken);
    await untilShown(lost, 'That room cannot be found');
    await press(lost, /^Close/);
    await press(lost, /^Roll/);
    await untilAt(lost, 1);
  }
});

test('a board without a server offers no room, and loads nothing of them', async () => {
  const [, link] = await makeRoom('Ann');
  shared.put('<farkle-board></farkle-board>');
  shared.site.requests.length = 0;
  const page = await visit(link);
  await press(page, /^Roll/);
  await press(page, /^New game/);
  await untilShown(page, 'People here');
  assert.equal(await page.$('farkle-board >>> [part~=friends]'), null);
  assert.deepEqual(await page.evaluate(() => window.sockets), []);
  assert.deepEqual(
    shared.site.requests.filter((path) => path.includes('rooms')),
    [],
  );
});
