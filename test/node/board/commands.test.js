/** The one way into a board: commands are data, and wait for each other. */

import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { firstVisit, mount, seedWith } from './headless.js';

beforeEach(firstVisit);

/** A feature that sends commands when it is first told of a roll, and notes all that it is told. */
const sending = (...commands) =>
  class {
    told = [];
    constructor({ session }) {
      this.session = session;
    }
    follow({ panel }, change) {
      if (change?.type === 'play')
        for (const command of commands.splice(0)) this.session.send(command);
      this.told.push([change?.type, panel?.name, this.session.state.panel?.name]);
    }
    disconnect() {}
  };

it('a command that is sent during a notification waits until that is over', () => {
  const Feature = sending({ type: 'open', panel: { name: 'rules' } }, { type: 'close' });
  const board = mount({ seed: seedWith('15....'), Feature });
  board.feature.told = [];
  board.press('roll');
  assert.deepEqual(board.feature.told, [
    ['play', undefined, undefined],
    [undefined, 'rules', 'rules'],
    [undefined, undefined, undefined],
  ]);
});

it('a command that throws holds up no other', () => {
  const Feature = sending({ type: 'select', dice: [7] }, { type: 'select', dice: [1] });
  const board = mount({ seed: seedWith('15....'), Feature });
  assert.throws(() => board.press('roll'), { code: 'invalid-dice' });
  board.press('bank');
  assert.equal(board.heard('bank').length, 1);
});

it('a switch is on without a value, and an odd value is reported and leaves it off', () => {
  const read = (practice) => {
    const board = mount({ practice, storageKey: 'none' });
    return [board.state.options.features.length, board.heard('error').length];
  };
  for (const value of ['', 'practice', ' ON ', true]) assert.deepEqual(read(value), [1, 0]);
  for (const value of ['off', 'false', false, null]) assert.deepEqual(read(value), [0, 0]);
  assert.deepEqual(read('nope'), [0, 1]);
});
