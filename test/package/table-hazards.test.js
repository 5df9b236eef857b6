/** Hosts that lose, spoil or compress the win table. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { pageWith } from '../support/server.js';
import { ATTRIBUTES, BOARD, playOpening } from './opening.js';
import { installed } from './project.js';
import { useVisit } from './visit.js';

const visit = useVisit();
const BINARY = 'application/octet-stream';
const STANDARD = '/dist/table/standard.bin';

const tableOf = (preset) => readFileSync(join(installed, 'dist', 'table', `${preset}.bin`));
const table = tableOf('standard');
const usedScriptCopy = () => visit.site.requests.some((path) => path.includes('standard-table'));

describe('the host answers for the table with', () => {
  const wrongAnswers = [
    ['its HTML page', pageWith('Home'), /not a win table/],
    ['a cut-off file', table.subarray(0, -100), /cut off/],
    ['another rule set’s table', tableOf('doubling'), /for other rules/],
    ['a table of a later format', Uint8Array.from(table).with(4, 99), /format 99/],
  ];
  for (const [what, body, reason] of wrongAnswers) {
    it(`${what}: a warning names the URL, and the script copy serves`, async () => {
      visit.answer(STANDARD, BINARY, body);
      await visit.open(BOARD);
      await playOpening(visit.page);
      assert.equal(visit.warnings.length, 1);
      assert.match(visit.warnings[0], reason);
      assert.ok(visit.warnings[0].includes(visit.site.origin + STANDARD));
      assert.ok(usedScriptCopy());
    });

    it(`${what}, at table-url: an error names the URL, and the bundled table serves`, async () => {
      visit.answer('/house.bin', BINARY, body);
      await visit.open(`<farkle-board ${ATTRIBUTES} table-url="/house.bin"></farkle-board>`);
      await playOpening(visit.page);
      const { errors } = await visit.heard();
      assert.equal(errors.length, 1);
      assert.match(errors[0].message, reason);
      assert.match(errors[0].message, /\/house\.bin/);
      assert.ok(visit.site.requests.includes(STANDARD));
    });
  }

  it('nothing, for a preset that has no script copy: the device solves it', async () => {
    visit.site.routes.set('/dist/table/doubling.bin', (_, response) =>
      response.writeHead(404).end(),
    );
    await visit.open(`<farkle-board ${ATTRIBUTES} rules="doubling"></farkle-board>`);
    await playOpening(visit.page, 'doubling');
    assert.ok(visit.site.requests.includes('/dist/solver-worker.js'));
  });
});

describe('the table is read as it is', () => {
  const encodings = { identity: table, gzip: gzipSync(table), br: brotliCompressSync(table) };
  for (const [encoding, body] of Object.entries(encodings)) {
    it(`under Content-Encoding: ${encoding}`, async () => {
      visit.answer(STANDARD, BINARY, body, { 'content-encoding': encoding });
      await visit.open(BOARD);
      await playOpening(visit.page);
      assert.deepEqual([visit.warnings, usedScriptCopy()], [[], false]);
    });
  }

  it('and gains under 1% from a host’s compression', () => {
    assert.ok(encodings.br.length > table.length * 0.99);
  });
});
