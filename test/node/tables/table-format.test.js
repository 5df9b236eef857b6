import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { FarkleError, resolveRules } from '../../../src/engine.ts';
import { firstChance, turnChance } from '../../../src/solver/duel/turn-chance.ts';
import { solvePlain } from '../../../src/solver/duel/plain-solver.ts';
import { scriptKernel } from '../../../src/solver/duel/tuned/script-kernel.ts';
import { compileSimdKernel } from '../../../src/solver/duel/tuned/kernel.ts';
import { encodeTable } from '../../../src/tables/encode-table.ts';
import { checksum, decodeTable } from '../../../src/tables/table-format.ts';
import { runs } from '../../support/depth.js';
import { largestDifference, solveWith } from '../solver/tables.js';

const simdKernel = await compileSimdKernel();
const ROUNDING = 2 ** -21;
const rules = resolveRules({ preset: 'greed', target: 1000 });
const table = solvePlain(rules);
const file = Buffer.from(await encodeTable(table));
const bodyAt = 11 + file.readUInt16LE(9);

/** A copy whose checksum is right again, so that the reader gets to what lies behind it. */
function resealed(bytes) {
  const copy = Buffer.from(bytes);
  if (copy.length >= 9) copy.writeUInt32LE(checksum(copy), 5);
  return copy;
}

function withVarints(varints) {
  return resealed(Buffer.concat([file.subarray(0, bodyAt), deflateRawSync(varints)]));
}

describe('a win table’s file', () => {
  it('gives back every chance to 20 bits', async () => {
    const read = await decodeTable(file, rules, 'house.bin');
    assert.ok(largestDifference(read.chances, table.chances) <= ROUNDING);
  });

  it('is written in the newest format, whatever its rules', () => assert.equal(file[4], 3));

  it('holds the roughest table there can be', async () => {
    const chances = table.chances.map((_, index) => (index + Math.floor(index / table.size)) % 2);
    const read = await decodeTable(await encodeTable({ ...table, chances }), rules, 'house.bin');
    assert.deepEqual(read.chances, chances);
  });

  it('serves the same rules with a penalty', async () => {
    const read = await decodeTable(file, resolveRules({ ...rules, farklePenalty: 500 }), 'a.bin');
    assert.deepEqual(read.rules, rules);
  });

  it('of format 1 can still be read', async () => {
    const fixture = readFileSync(new URL('../../fixtures/win-table-v1.bin', import.meta.url));
    const read = await decodeTable(fixture, rules, 'the fixture');
    assert.equal(fixture[4], 1);
    assert.ok(largestDifference(read.chances, table.chances) <= ROUNDING + 1e-9);
  });
});

describe('a file of format 2', () => {
  const house = resolveRules({ preset: 'greed', rounds: 1, piggyback: true });
  const fixture = readFileSync(new URL('../../fixtures/win-table-v2.bin', import.meta.url));

  it('can be read, with its leads and take-overs', async () => {
    const read = await decodeTable(fixture, house, 'the fixture');
    const solved = solveWith(scriptKernel, house);
    const chancesIn = (from) =>
      [0, 6, 20].map((units) => turnChance(from, { stage: 2, mover: 0, opponent: 20 }, units, 3));
    assert.equal(fixture[4], 2);
    assert.ok(largestDifference(chancesIn(read), chancesIn(solved)) < 1e-3);
    // From the tests' own value iteration. Taking over 6 units is worse than a fresh start.
    assert.ok(largestDifference(chancesIn(read), [0.031937, 0.031937, 0.131139]) < 1e-3);
    assert.deepEqual(await decodeTable(await encodeTable(read), house, 'a copy'), read);
  });

  it('tells of its progress where reading and writing are slow', async (context) => {
    let now = 0;
    context.mock.method(performance, 'now', () => (now += 10));
    const [reading, writing] = [[], []];
    const read = await decodeTable(fixture, house, 'the fixture', (part) => reading.push(part));
    await encodeTable(read, (part) => writing.push(part));
    assert.deepEqual([reading[0], writing], [0, reading]);
  });

  it('is refused if its rows or curves are miscounted', async () => {
    const sizeAt = 11 + fixture.readUInt16LE(9);
    const body = inflateRawSync(fixture.subarray(sizeAt + 4));
    const damaged = [
      fixture.with(sizeAt + 3, 0xff),
      Buffer.from(fixture).fill(0, sizeAt, sizeAt + 4),
      Buffer.concat([fixture.subarray(0, sizeAt + 4), deflateRawSync(body.subarray(0, -9))]),
    ];
    for (const bytes of damaged) {
      await assert.rejects(decodeTable(resealed(bytes), house, 'a.bin'), { code: 'invalid-table' });
    }
  });
});

describe('a file with a penalty', () => {
  const house = resolveRules({ preset: 'greed', target: 500, farklePenalty: 200, penaltyAfter: 2 });
  const fixture = readFileSync(new URL('../../fixtures/win-table-v2-penalty.bin', import.meta.url));

  it('can be read, with its counts of farkles and its scores below 0', async () => {
    const read = await decodeTable(fixture, house, 'the fixture');
    assert.equal(fixture[4], 2);
    assert.ok(largestDifference(read.chances, solveWith(simdKernel, house).chances) <= 1e-5);
    assert.deepEqual(await decodeTable(await encodeTable(read), house, 'a copy'), read);
  });

  it('keeps the mark of a solve that did not settle', async () => {
    const settled = await decodeTable(fixture, house, 'the fixture');
    const rough = await encodeTable({ ...settled, isRough: true });
    assert.equal((await decodeTable(rough, house, 'a.bin')).isRough, true);
  });

  it('is refused for another penalty, or none', async () => {
    for (const farklePenalty of [250, 0]) {
      const other = resolveRules({ preset: 'greed', target: 500, farklePenalty });
      await assert.rejects(decodeTable(fixture, other, 'a.bin'), /other rules/);
    }
  });

  it('is refused if its entries are miscounted, or are not chances', async () => {
    const at = 11 + fixture.readUInt16LE(9);
    const body = inflateRawSync(fixture.subarray(at));
    for (const varints of [body.subarray(0, -1), Buffer.alloc(body.length, 1)]) {
      const bytes = resealed(Buffer.concat([fixture.subarray(0, at), deflateRawSync(varints)]));
      await assert.rejects(decodeTable(bytes, house, 'a.bin'), { code: 'invalid-table' });
    }
  });
});

describe('a file of format 3', () => {
  const house = resolveRules({ preset: 'boxed', rounds: 3 });
  const fixture = readFileSync(new URL('../../fixtures/win-table-v3.bin', import.meta.url));

  it('can be read, with who has opened', async () => {
    const read = await decodeTable(fixture, house, 'the fixture');
    assert.equal(fixture[4], 3);
    // From the independent solver.
    assert.ok(Math.abs(firstChance(read) - 0.4700611) <= 1e-5);
    assert.ok(largestDifference(read.chances, solveWith(simdKernel, house).chances) <= 1e-5);
    assert.deepEqual(await decodeTable(await encodeTable(read), house, 'a copy'), read);
  });
});

describe('the reader refuses, naming the source,', () => {
  const varints = inflateRawSync(file.subarray(bodyAt));
  const refusals = [
    ['an HTML page', Buffer.from('<!doctype html><title>Not found</title>'), /not a win table/],
    ['an empty file', Buffer.alloc(0), /not a win table/],
    ['a cut-off file', file.subarray(0, -1), /cut off or damaged/],
    ['an altered file', file.with(bodyAt + 9, file[bodyAt + 9] ^ 1), /cut off or damaged/],
    ['too few entries', withVarints(varints.subarray(0, -1)), /wrong number of entries/],
    ['too many entries', withVarints(Buffer.concat([varints, Buffer.of(0)])), /wrong number/],
    ['a chance below 0', withVarints(Buffer.alloc(400, 1)), /not a chance/],
    ['a body that unpacks to megabytes', withVarints(Buffer.alloc(2 ** 24)), /1600 bytes/],
  ];
  for (const [what, bytes, reason] of refusals) {
    const message = new RegExp(`^cannot use house\\.bin: .*${reason.source}`);
    it(what, () =>
      assert.rejects(decodeTable(bytes, rules, 'house.bin'), { code: 'invalid-table', message }),
    );
  }

  it('a table for other rules', () =>
    assert.rejects(decodeTable(file, resolveRules('greed'), 'house.bin'), {
      code: 'invalid-table',
      message: /house\.bin: it is for other rules: .*"target":1000/,
    }));

  it('a newer format', () =>
    assert.rejects(decodeTable(file.with(4, 4), rules, 'house.bin'), {
      code: 'newer-version',
      message: /house\.bin is a win table of format 4/,
    }));

  it('rules with an option of a newer release', () => {
    const text = Buffer.from('{"wildFace":true}');
    const newer = Buffer.concat([file.subarray(0, 11), text, file.subarray(bodyAt)]);
    newer.writeUInt16LE(text.length, 9);
    return assert.rejects(decodeTable(resealed(newer), rules, 'house.bin'), {
      code: 'newer-version',
      message: /house\.bin: .*"wildFace"/,
    });
  });

  it('any damage with a coded error, unless what is left is a table of chances', async () => {
    const edit = fc.tuple(fc.nat(), fc.nat(3), fc.array(fc.nat(255), { maxLength: 3 }));
    const spliced = (bytes, [at, cut, added]) =>
      Buffer.from([...bytes].toSpliced(at % bytes.length, cut, ...added));
    const damaged = fc.oneof(
      edit.map((change) => spliced(file, change)),
      edit.map((change) => resealed(spliced(file, change))),
      edit.map((change) => withVarints(spliced(varints, change))),
    );
    const givesChancesOrCode = (bytes) =>
      decodeTable(bytes, rules, 'house.bin').then(
        ({ chances }) => chances.every((chance) => chance >= 0 && chance <= 1),
        (error) => error instanceof FarkleError && /invalid-table|newer-version/.test(error.code),
      );
    await fc.assert(fc.asyncProperty(damaged, givesChancesOrCode), {
      seed: 1,
      numRuns: runs(300, 1500),
    });
  });
});
