/** What people do to a room: they dawdle, change browsers, walk away and come back. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventsOf, gameOf, press, reload, until, untilShown } from '../support/board-page.js';
import { brokenWords } from '../support/broken-words.js';
import {
  giveName,
  joinRoom,
  makeRoom,
  openFriends,
  playUntil,
  profiles,
  serveWith,
  shared,
  untilInRoom,
  visit,
} from '../support/rooms.js';

const unfold = async (page, title) => (await page.waitForSelector(`::-p-aria(${title})`)).click();
const untilTitled = (page, title) => until(page, (wanted) => document.title === wanted, title);

async function begin(prepare = async () => {}, ...how) {
  const [ann, link] = await makeRoom('Ann', ...how);
  const bo = await joinRoom(link, 'Bo');
  await prepare(ann, bo);
  await press(ann, /^Start the game/);
  await Promise.all([ann, bo].map(untilInRoom));
  return { ann, bo, link };
}

async function resign(page) {
  await openFriends(page);
  await unfold(page, 'Resign…');
  await press(page, /^Yes, resign/);
}

test('a player who never moves is warned, and the stand-in’s moves are not held against them', async () => {
  await serveWith({ idleAfter: 1000 });
  const { ann, bo } = await begin(undefined, '{"target":20000}');
  await press(ann, /^Rules/);
  await until(ann, () =>
    /Move soon/.test(window.board.shadowRoot.querySelector('dialog')?.textContent),
  );
  await press(ann, /^Close/);
  await press(bo, /^Let the computer play for Ann/);
  await until(bo, () => window.board.game.turn === 1);
  await press(ann, /^Take my seat back/);
  await resign(bo);
  await press(ann, /^Review game/);
  await untilShown(ann, 'Luck and skill');
  assert.doesNotMatch(
    await ann.$eval('farkle-board >>> .sides', (list) => list.textContent),
    /Best moves/,
  );
});

test('the invitation says who invites, and the maker edits the rules and puts the lobby aside', async () => {
  const [ann, link] = await makeRoom('Ann', 'standard');
  const guest = await visit(link);
  await untilShown(guest, 'Ann invites you to play Farkle');
  await unfold(ann, 'Change the rules');
  await press(ann, /piggybacking/, 'checkbox');
  await press(ann, /^Slow/, 'radio');
  await untilShown(guest, 'Standard · Taking over: yes. Everyone has days for a move');
  assert.equal((await gameOf(ann)).setup.rules.piggyback, false);

  await giveName(guest, 'Bo');
  await press(ann, /^Back to my own game/);
  await untilShown(guest, 'Ann Not connected');
  assert.deepEqual(await guest.$eval('farkle-board >>> dialog', brokenWords), []);
  await untilTitled(ann, '(Your turn) Test');
  await press(guest, /^Leave the room/);
  await until(
    guest,
    () => !window.board.room && !window.board.shadowRoot.querySelector('dialog, .notice'),
  );
  await openFriends(ann);
  await press(ann, /Not started yet/);
  await untilShown(ann, 'Invite friends');
  assert.equal(await ann.evaluate(() => window.board.room), link.slice(-32));
});

test('a seat moves to another browser once the table has agreed to its code', async () => {
  const { ann, bo, link } = await begin();
  await ann.goto(`${shared.site.origin}/site/icon.svg`);
  const other = await visit(link);
  await press(other, /^My seat/);
  await press(other, /^That is me: Ann/);
  await untilShown(other, 'Your code is');
  const [code] = await other.evaluate(() =>
    /(?<=code is )\d+/.exec(window.board.shadowRoot.textContent),
  );
  await press(bo, /^Open/);
  await untilShown(bo, `Agree only if Ann has told you the code ${code}`);
  await press(bo, /^Move the seat/);
  await untilTitled(other, '(Your turn) Test');
  await press(other, /^Close/);
  await playUntil([other], (game) => game.turn === 1);
  await untilTitled(other, 'Test');
  await untilShown(await visit(link, profiles[0]), 'Your seat has moved');
});

test('a watcher plays the next game, and the rematch names whom it waits for', async () => {
  const { ann, bo, link } = await begin();
  const cy = await visit(link);
  await press(cy, /^Play next game/);
  await giveName(cy, 'Cy');
  await untilShown(cy, 'You will have a seat in the next game');
  await resign(bo);
  await press(ann, /^Rematch/);
  await untilShown(ann, 'The rematch is waiting for Bo');
  await press(bo, /^Rematch/);
  await until(cy, () => window.board.game.seats.length === 3);
  const [end] = await eventsOf(ann, 'end');
  assert.equal(end.room, link.slice(-32));
});

test('in a slow room, a friend who was away finds their turn, and the game that they missed with its hints', async () => {
  const slowWithHints = async (ann, bo) => {
    await press(ann, /^Slow/, 'radio');
    await press(ann, /^Allow hints/, 'checkbox');
    await untilShown(bo, 'close the page. Hints are allowed');
  };
  const { ann, bo } = await begin(slowWithHints, 'zilch');
  // Under these rules six dice always score, so there is something to hint at.
  await press(ann, /^Roll/);
  await press(ann, /^Hint/);
  await untilShown(ann, 'Hint:');
  await openFriends(bo);
  await press(bo, /^Back to my own game/);
  await reload(ann);
  await untilInRoom(ann);
  await resign(ann);
  await press(ann, /^Review game/);
  await untilShown(ann, '1 hint was used');
  await press(ann, /^Close/);
  await openFriends(ann);
  await press(ann, /^Change players or rules/);
  await press(ann, /^Start the game/);
  await until(ann, () => window.board.game.turn === 1);

  const back = await visit(shared.site.origin, profiles[1]);
  await untilTitled(back, '(Your turn) Test');
  await untilShown(back, 'Another room is waiting for you');
  await press(back, /^Open/);
  await untilShown(back, 'A game ended while you were away');
  await press(back, /^Open/);
  await untilShown(back, 'Games won');
  await press(back, /^Game 1: Bo won/);
  await untilShown(back, '1 hint was used');
  await untilShown(back, 'You win!');
});

test('an invitation outlasts a server that turns the guest away for a while', async () => {
  let isDown = false;
  await serveWith({ identify: () => (isDown ? Promise.reject(new Error('down')) : null) });
  const [, link] = await makeRoom('Ann');
  isDown = true;
  const guest = await visit(link);
  await untilShown(guest, 'The room server failed');
  isDown = false;
  await untilShown(guest, 'Ann invites you');
  assert.doesNotMatch(await guest.evaluate(() => window.board.shadowRoot.textContent), /failed/);
});
