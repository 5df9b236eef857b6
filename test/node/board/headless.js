/** A board without a DOM: the real session and storage, on a clock that the test turns. */

import { setImmediate, setTimeout } from 'node:timers/promises';
import { HostReferee } from '../../../src/board/element/host-referee.ts';
import { HostReader } from '../../../src/board/element/host-options.ts';
import { endEvent, eventsOf, settingsEvents } from '../../../src/board/element/events.ts';
import {
  bankDraft,
  enterFarkle,
  tapDie,
  typeDigits,
} from '../../../src/board/features/scorepad/entering.ts';
import { padStatus } from '../../../src/board/features/scorepad/pad-text.ts';
import { scratchOf } from '../../../src/board/features/scorepad/scratch.ts';
import { Scorepad } from '../../../src/board/features/scorepad/scorepad.ts';
import { ENGLISH } from '../../../src/words/english/all.ts';
import { addEnglish, Translator } from '../../../src/words/translator.ts';
import { BoardStorage } from '../../../src/board/persistence/board-storage.ts';
import * as expert from '../../../src/board/session/expert.ts';
import { isChoosing, isOver, needsDice, selectedFaces } from '../../../src/board/session/match.ts';
import { choicesOf } from '../../../src/board/session/choices.ts';
import { Session } from '../../../src/board/session/session.ts';
import { awaitsReferee, noticeOf, settingsOf } from '../../../src/board/session/state.ts';
import { Narrator } from '../../../src/words/narration.ts';
import { statusOf } from '../../../src/board/view/status.ts';
import { openRecord } from '../../../src/portal/record.ts';
import { loadPage, newDevice } from '../portal/fake-browser.js';

export { seedWith } from '../../support/seeds.js';

/** With its table at hand, Expert answers within the turns of the event loop that `pass` allows. */
await expert.loadStrategy();

addEnglish(ENGLISH);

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

/** Does something that the page's other boards do not hear of, as if it were in another window. */
export function unheard(deed) {
  const { dispatchEvent } = globalThis;
  globalThis.dispatchEvent = () => {};
  deed();
  globalThis.dispatchEvent = dispatchEvent;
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
  const persistence = new BoardStorage({
    path: () => world.path,
    id: () => id,
    stored: () => send({ type: 'look' }),
  });
  const hear = (...fired) =>
    events.push(
      ...fired.map(({ type, detail }) => ({ name: type.replace('farkle-', ''), ...detail })),
    );
  const session = new Session({
    clock,
    persistence,
    loadExpert,
    report,
    referee: () => (session.state.options.hosting ? hostReferee : feature?.ask && feature),
    changed(state, change) {
      if (change && !awaitsReferee(state)) hear(...eventsOf(state.match, change));
      for (const one of [scorepad, feature]) {
        if (state.match && state.connected) one?.follow(state, change);
        else one?.disconnect();
      }
    },
    chose: (before) => hear(...settingsEvents(before, settingsOf(session.state))),
    settled() {},
  });
  const hostReferee = new HostReferee(session, hear);
  const tellDaily = (result) => events.push({ name: 'daily', ...result });
  const tellCorrection = (game, hints) => hear(endEvent(game, hints, 'corrected'));
  const host = { session, clock, report, tellDaily, tellCorrection, redraw() {} };
  const scorepad = new Scorepad(host);
  const feature = Feature && new Feature(host);
  const { send } = session;
  const board = {
    send,
    feature,
    host,
    book: scorepad.book,
    show: (game) => hostReferee.show(game),
    get scratch() {
      return scratchOf(session.state.match);
    },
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
      return choicesOf(session.state.match).keeps;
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
          ? { type: 'badOptions', error: options }
          : { type: 'configure', options },
      );
    },
    press(...buttons) {
      for (const button of buttons) {
        if (!scorepad.takesCall({ type: button })) send({ type: 'press', button });
      }
    },
    type(digits) {
      for (const face of [...digits].map(Number)) {
        if (needsDice(session.state.match)) board.edit(tapDie, face);
        else send({ type: 'pressFace', face });
      }
    },
    /** Uses one of the scorepad's controls. */
    edit(update, ...values) {
      scorepad.apply((state) => update(state, ...values));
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
      return match.source === 'taps'
        ? padStatus({ ...view, history: scorepad.history }, mode)
        : statusOf(view);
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
        else if (choicesOf(match).bank) send({ type: 'bank' });
        else
          send({ type: 'act', action: { action: 'roll', keep: choicesOf(match).keeps[0].dice } });
      }
    },
    remove() {
      boards.delete(board);
      persistence.disconnect();
      send({ type: 'connect', connected: false });
    },
  };
  boards.add(board);
  persistence.connect();
  send({ type: 'connect', connected: true });
  board.set({ speed: properties.speed ?? 'instant' });
  return board;
}
