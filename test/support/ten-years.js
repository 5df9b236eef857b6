/** What a device has stored after years of a daily challenge, three games and five answers a day. */

import { randomInt } from 'node:crypto';
import { writePosition } from '../../src/review/position-link.ts';
import { createDaily } from '../../src/engine.ts';
import { moverPosition } from '../../src/game/position.ts';
import { step } from '../../src/game/replay.ts';
import { writeActions } from '../../src/game/saved-game.ts';
import { randomId } from '../../src/game/setup.ts';
import { followHabit, HABITS } from '../../src/players/habits.ts';
import { openCollection } from '../../src/portal/collection.ts';
import { openRows } from '../../src/portal/packed-rows.ts';
import { resultsFormat } from '../../src/portal/results.ts';
import { thisDevice } from '../../src/portal/rows.ts';
import { newDevice, snapshot } from '../node/portal/fake-browser.js';

const DAY_MS = 86_400_000;
const pick = (...choices) => choices[randomInt(choices.length)];
const figure = (most) => randomInt(most * 1e4) / 1e4;

/** The day's challenge as Medium plays it. */
function played(date) {
  const [actions, positions] = [[], []];
  let state = createDaily(date);
  while (state.winner === null) {
    if (state.roll) positions.push(moverPosition(state));
    actions.push(state.roll ? followHabit(HABITS.medium, positions.at(-1)) : { action: 'roll' });
    state = step(state, actions.at(-1));
  }
  return { moves: writeActions(actions), score: state.scores[0], positions };
}

/** Moves are real. Ids, times and figures are random, and so pack no better than real ones. */
function rowsOfDay(start) {
  const time = () => start + randomInt(DAY_MS / 2);
  const date = new Date(start).toISOString().slice(0, 10);
  const { moves, score, positions } = played(date);
  const [subject, device] = [`${date} `, thisDevice()];
  const grades = Array.from({ length: 10 }, () => pick('best', 'slip', 'mistake', 'blunder'));
  const verdict = {
    expertScore: 50 * randomInt(200),
    luck: figure(3000),
    cost: figure(2000),
    skill: figure(1),
    grades,
  };
  const games = [1, 2, 3, 4].map(() => ({ id: randomId(), at: time() }));
  return {
    attempts: [
      {
        id: `${subject} ${device}`,
        at: time(),
        subject,
        device,
        moves,
        score,
        verdict,
        revision: 30 + randomInt(20),
      },
    ],
    results: games.slice(1).map((game) => ({
      ...game,
      variant: 'standard',
      level: pick('medium', 'hard', 'expert'),
      outcome: pick('win', 'loss'),
    })),
    statistics: games.map((game, index) => ({
      ...game,
      revision: 1,
      figures: {
        ...(index
          ? { company: 'computer', rules: 'standard' }
          : { company: 'solo', rules: 'tenRounds' }),
        turns: 10 + randomInt(20),
        points: 50 * randomInt(220),
        farkles: randomInt(9),
        expectedFarkles: figure(8),
        bestTurn: 50 * randomInt(80),
        skill: figure(1),
      },
    })),
    // Two positions a day are missed at first.
    answers: [1, 2, 3].flatMap((count) => {
      const [id, kind] = [randomId(), pick('keep', 'bank', 'endgame')];
      const answer = (at, isRight) => ({ id: `${id} ${at}`, at, kind, isRight });
      const missed = { ...answer(time(), false), position: writePosition(pick(...positions)) };
      return [...(count < 3 ? [missed] : []), answer(time() + DAY_MS / 2, true)];
    }),
  };
}

/** The items of storage after so many days, up to yesterday. */
export function storageAfter(days) {
  const device = newDevice();
  const today = Math.floor(Date.now() / DAY_MS);
  const all = Array.from({ length: days }, (_, day) => rowsOfDay((today - days + day) * DAY_MS));
  const rowsOf = (kind) => all.flatMap((day) => day[kind]);
  openCollection(resultsFormat('farkle')).add(rowsOf('results'));
  for (const kind of ['attempts', 'statistics', 'answers'])
    openRows(`farkle.${kind}`).add(rowsOf(kind));
  return snapshot(device);
}
