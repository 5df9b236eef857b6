/** A board without a DOM: the real session and storage, on a clock that the test turns. */

import { setImmediate, setTimeout } from 'node:timers/promises';
import { HostReader } from '../../../src/board/element/host-options.ts';
import { endEvent, eventsOf } from '../../../src/board/element/events.ts';
import {
  bankDraft,
  enterFarkle,
  tapDie,
  typeDigits,
} from '../../../src/board/features/scorepad/entering.ts';
import { padStatus } from '../../../src/board/features/scorepad/pad-text.ts';
import { Scorepad } from '../../../src/board/features/scorepad/scorepad.ts';
import { Translator } from '../../../src/board/locales/translator.ts';
import { BoardStorage } from '../../../src/board/persistence/board-storage.ts';
import * as expert from '../../../src/board/seats/expert.ts';
import { isChoosing, isOver, needsDice, selectedFaces } from '../../../src/board/session/match.ts';
import { offersOf } from '../../../src/board/session/offers.ts';
import { Session } from '../../../src/board/session/session.ts';
import { awaitsDaily, noticeOf } from '../../../src/board/session/state.ts';
import { Narrator } from '../../../src/board/view/narration.ts';
import { statusOf } from '../../../src/board/view/status.ts';
import { openRecord } from '../../../src/portal/record.ts';
import { loadPage, newDevice } from '../portal/fake-browser.js';

export { seedWith } from '../../support/seeds.js';

/** With its table at hand, Expert answers within the turns of the event loop that `pass` allows. */
await expert.loadStrategy();

const boards = new Set();
const timers = new Set();
export const world = { now: 0, path: '/', device: undefined };

function clock(ms, signal, callback) {
  const cancel = () => timers.delete(timer);
  const timer = {
    at: world.now + ms,
    callback() {
      signal.removeEventListener('abort', cancel);
      callback();
    },
  };
  timers.add(timer);
  signal.addEventListener('abort', cancel);
}

export const pendingTimers = () => timers.size;

/** Lets time pass, or less of it if `isDone` comes true. */
export async function pass(ms, isDone = () => false) {
  const end = world.now + ms;
  for (await setImmediate(); !isDone(); await setImmediate()) {
    const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
    world.now = next?.at ?? end;
    if (!next) return;
    timers.delete(next);
    next.callback();
  }
}

/** Waits for work that runs in slices of real time. */
export async function eventually(isDone) {
  for (let tries = 0; !isDone(); tries++) {
    if (tries > 30_000) throw new Error(`in vain: ${isDone}`);
    await setTimeout(2);
  }
}

function leavePage() {
  world.device?.window.dispatchEvent(new Event('pagehide'));
  for (const board of boards) board.remove();
}

/** For `beforeEach`: a device that has never seen the site. */
export function firstVisit() {
  leavePage();
  timers.clear();
  Object.assign(world, { path: '/', device: newDevice() });
  Date.now = () => ++world.now;
}

export function reload(path = world.path) {
  leavePage();
  world.path = path;
  loadPage(world.device);
}

/** Leaves the page, and opens one on another device. */
export function moveTo(device, path = '/') {
  leavePage();
  Object.assign(world, { path, device: loadPage(device) });
}

export function results() {
  return openRecord('farkle')
    .groups()
    .flatMap((group) => group.results);
}

/** A `loadExpert` that fails whenever `isOffline` says so. */
export const expertUnless = (isOffline) => async () => {
  if (isOffline()) throw new Error('offline');
  return expert;
};

/** Puts a board on the page. It takes the element's properties, and `id`, `loadExpert` and a `Feature`. */
export function mount({ id = '', loadExpert = async () => expert, Feature, ...properties } = {}) {
  const events = [];
  const report = ({ code, message }) => events.push({ name: 'error', code, message });
  const reader = new HostReader(report, () => board.set({}));
  const keeper = new BoardStorage({
    path: () => world.path,
    id: () => id,
    stored: () => send({ type: 'look' }),
  });
  const changed = (state, change) => {
    const { match } = state;
    for (const { type, detail } of change && !awaitsDaily(state) ? eventsOf(match, change) : []) {
      events.push({ name: type.replace('farkle-', ''), ...detail });
    }
    if (match && state.connected) scorepad.follow(state, change);
    else scorepad.disconnect();
    if (match && state.connected) feature?.follow(session.state, change);
    else feature?.disconnect();
  };
  const session = new Session({ clock, keeper, loadExpert, changed, report });
  const tell = (changes) => events.push({ name: 'settings', changes });
  const tellDaily = (result) => events.push({ name: 'daily', ...result });
  const tellCorrection = (game, hints) =>
    events.push({ name: 'end', ...endEvent(game, hints, 'corrected').detail });
  const host = { session, clock, report, tell, tellDaily, tellCorrection, redraw() {} };
  const scorepad = new Scorepad(host);
  const feature = Feature && new Feature(host);
  const { send } = session;
  const board = {
    send,
    feature,
    host,
    book: scorepad.book,
    get state() {
      return session.state;
    },
    get game() {
      return session.state.refusal ? undefined : session.state.match?.game;
    },
    get selected() {
      return selectedFaces(session.state.match).sort().join('');
    },
    get keeps() {
      return offersOf(session.state.match).keeps;
    },
    get notice() {
      return noticeOf(session.state);
    },
    heard: (name) => events.filter((event) => event.name === name),
    set(changes) {
      const options = reader.read(Object.assign(properties, changes));
      if (!options) return;
      send(
        options instanceof Error
          ? { type: 'refuse', error: options }
          : { type: 'configure', options },
      );
    },
    press(...buttons) {
      for (const button of buttons) send({ type: 'press', button });
    },
    type(digits) {
      for (const face of [...digits].map(Number)) {
        if (needsDice(session.state.match)) board.edit(tapDie, face);
        else send({ type: 'pressFace', face });
      }
    },
    /** Uses one of the scorepad's controls. */
    edit(update, ...values) {
      send({ type: 'edit', update: (state) => update(state, ...values) });
    },
    /** On the scorepad: types a turn's points and banks them, however unlikely, or enters a farkle for 0. */
    enter(points) {
      if (!points) return board.edit(enterFarkle);
      board.edit(typeDigits, `${points}`);
      board.edit(bankDraft, { isConfirmed: true });
    },
    /** The status line, in English. */
    status(mode = 'dice') {
      const { state } = session;
      const { match } = state;
      const words = new Translator();
      const view = { state, match, words, narrator: new Narrator(match.game, words, state) };
      return match.source === 'taps' ? padStatus(view, mode) : statusOf(view);
    },
    /** Presses the first die with this face that is, or is not, outside the line. */
    tap(face, isKept = false) {
      const { game, selected } = session.state.match;
      const place = game.roll.findIndex(
        (shown, at) => shown === face && selected.includes(at) === isKept,
      );
      send({ type: 'pressDie', place });
    },
    ready: () => pass(600_000, () => session.state.phase === 'ready'),
    /** Banks the first keep of each of the people's turns, until the end or until `turns` have ended. */
    async play(turns = Infinity) {
      for (await board.ready(); board.game.turnCount < turns; await board.ready()) {
        const { match } = session.state;
        if (isOver(match)) return;
        if (!isChoosing(match)) send({ type: 'roll' });
        else if (offersOf(match).bank) send({ type: 'bank' });
        else send({ type: 'act', action: { action: 'roll', keep: offersOf(match).keeps[0].dice } });
      }
    },
    remove() {
      boards.delete(board);
      keeper.disconnect();
      send({ type: 'connect', connected: false });
    },
  };
  boards.add(board);
  keeper.connect();
  send({ type: 'connect', connected: true });
  board.set({ speed: properties.speed ?? 'instant' });
  return board;
}
