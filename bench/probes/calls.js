/** The CPU time of every export, in microseconds, on a usual input and on one of ten times the size. */

import * as engine from '../../dist/lib/engine.js';

const rules = JSON.parse(process.argv[2]);
const { act, chooseMove, createGame, positionOf, rollDice } = engine;
const resolved = engine.resolveRules(rules);

/** Each call is repeated for this long, several times. The least counts, since the first also compiles. */
const SPAN_MS = 80;
const ROUNDS = 4;

async function cpuOf(call) {
  let micros = Infinity;
  for (let round = 0, index = 0; round < ROUNDS; round++) {
    const [start, before, end] = [index, process.cpuUsage(), performance.now() + SPAN_MS];
    for (let batch = 1; performance.now() < end; batch = Math.ceil(batch * 1.2)) {
      for (let left = batch; left > 0; left--) {
        const result = call(index++);
        if (result instanceof Promise) await result;
      }
    }
    const { user, system } = process.cpuUsage(before);
    micros = Math.min(micros, (user + system) / (index - start));
  }
  return micros;
}

/** Every stage of a game between Mediums, who for the first `delay` actions never bank. */
async function stagesOf(start, delay = 0) {
  const stages = [start];
  for (let game = start; game.winner === null; stages.push(game)) {
    const position = positionOf(game);
    const isDue = position && stages.length > delay;
    game = act(
      game,
      isDue ? await chooseMove('medium', position) : engine.legalActions(game).at(-1),
    );
  }
  return stages;
}

async function inputsOf(seats, delay) {
  const setup = { rules, seed: 'calls', seats: Array(seats).fill({}) };
  const stages = await stagesOf(createGame(setup), delay);
  const game = stages.at(-1);
  const rolled = stages.filter(({ roll }) => roll);
  const positions = rolled.map(positionOf);
  return {
    setup,
    game,
    text: engine.serializeGame(game),
    code: await engine.makeReplayCode(game),
    stageAt: (index) => rolled[index % rolled.length],
    // A stride, so that no answer comes from the solve of the one before.
    positionAt: (index) => positions[(index * 7919) % positions.length],
    lastButOne: stages.at(-2),
    lastAction: game.actions.at(-1),
  };
}

const rolls = Array.from({ length: 500 }, (_, index) => rollDice('calls', index, resolved.dice));
const rollAt = (index) => rolls[index % rolls.length];
const keeps = rolls.flatMap((roll) => engine.legalKeeps(roll, rules).slice(0, 1));
const rulesText = JSON.stringify(rules);
const everyOption = structuredClone(resolved);
const strategy = await engine.loadStrategy({ rules });
const daily = (await stagesOf(engine.createDaily('2027-01-31'))).at(-1);

const OF_ONE_SIZE = {
  score: (index) => engine.score(rollAt(index), rules),
  'score, with every option given': (index) => engine.score(rollAt(index), everyOption),
  legalKeeps: (index) => engine.legalKeeps(rollAt(index), rules),
  farkleOdds: (index) => engine.farkleOdds(1 + (index % 5), rules),
  explainKeep: (index) => engine.explainKeep(keeps[index % keeps.length].dice, rules),
  rollDice: (index) => rollDice('calls', index, 6),
  resolveRules: () => engine.resolveRules(rules),
  parseRules: () => engine.parseRules(rulesText),
  checkPlayable: () => engine.checkPlayable(rules),
  turnStats: () => engine.turnStats(rules),
  loadStrategy: () => engine.loadStrategy({ rules }),
  turnsToFinish: (index) => engine.turnsToFinish([50 * (index % 40)], { rules }),
  createDaily: () => engine.createDaily('2027-01-31'),
  reviewDaily: () => engine.reviewDaily(daily),
};

const bySize = ({ setup, game, text, code, stageAt, positionAt, lastButOne, lastAction }) => ({
  createGame: () => createGame(setup),
  act: () => act(lastButOne, lastAction),
  referee: () => {
    const [seat, index] = [lastButOne.turn, game.actions.length - 1];
    return engine.referee(lastButOne, { seat, action: lastAction, index });
  },
  positionOf: (index) => positionOf(stageAt(index)),
  legalActions: (index) => engine.legalActions(stageAt(index)),
  diceToRoll: () => engine.diceToRoll(lastButOne, lastAction.keep),
  serializeGame: () => engine.serializeGame(game),
  parseGame: () => engine.parseGame(text),
  makeReplayCode: () => engine.makeReplayCode(game),
  parseReplayCode: () => engine.parseReplayCode(code),
  chooseMove: (index) => chooseMove('hard', positionAt(index)),
  bestMove: (index) => engine.bestMove(positionAt(index)),
  rankMoves: (index) => engine.rankMoves(positionAt(index)),
  winChance: (index) => engine.winChance(positionAt(index)),
  'strategy.bestMove': (index) => strategy.bestMove(positionAt(index)),
  explainMove: () => engine.explainMove(positionOf(lastButOne), lastAction),
  reviewGame: () => engine.reviewGame(game),
  simulate: () =>
    engine.simulate(
      setup.seats.map(() => 'medium'),
      { rules, seeds: 10 },
    ),
});

const times = {};
const actions = [];
for (const [name, call] of Object.entries(OF_ONE_SIZE)) times[name] = [await cpuOf(call)];
for (const inputs of [await inputsOf(2), await inputsOf(8, 600)]) {
  actions.push(inputs.game.actions.length);
  for (const [name, call] of Object.entries(bySize(inputs)))
    (times[name] ??= []).push(await cpuOf(call));
}
const isCall = (name) => /^[a-z]/.test(name);
const untimed = Object.keys(engine).filter((name) => isCall(name) && !times[name]);
console.log(JSON.stringify({ times, actions, untimed }));
