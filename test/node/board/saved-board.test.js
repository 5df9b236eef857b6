import { test } from 'node:test';
import fc from 'fast-check';
import { SAVED_BOARDS } from '../../../src/board/persistence/merge-boards.ts';
import { FarkleError } from '../../../src/engine.ts';
import { fixture } from '../../support/engine.js';

const { check } = SAVED_BOARDS;
const { data } = JSON.parse(fixture('board-v1.json'));

test('damaged data gives only coded errors', () => {
  const paths = Object.entries(data).flatMap(([field, value]) => [
    [field],
    ...Object.keys(typeof value === 'object' ? value : {}).map((inner) => [field, inner]),
  ]);
  const isSafe = ([field, inner], value) => {
    try {
      return !!check({ ...data, [field]: inner ? { ...data[field], [inner]: value } : value });
    } catch (error) {
      return error instanceof FarkleError;
    }
  };
  fc.assert(
    fc.property(fc.constantFrom(...paths), fc.oneof(fc.jsonValue(), fc.constant('{')), isSafe),
    { seed: 8, numRuns: 1000 },
  );
});
