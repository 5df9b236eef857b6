/** A page or a program that follows a release's docs keeps working. */

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { packageJson } from '../../scripts/package-json.js';
import { root } from '../../scripts/run.js';
import { missing, RELEASE, releasedJson } from './released.js';

const { entries, commands, files, elements } = releasedJson('names.json');

test('every entry, command and file that a page may name is there', () => {
  assert.deepEqual(missing(entries, Object.keys(packageJson.exports)), []);
  assert.deepEqual(missing(commands, Object.keys(packageJson.bin)), []);
  assert.deepEqual(
    files.filter((path) => !existsSync(join(root, path))),
    [],
  );
});

test('the manifest lists every attribute, member, event, part and CSS property', () => {
  const { modules } = JSON.parse(readFileSync(join(root, packageJson.customElements), 'utf8'));
  const declarations = modules.flatMap((module) => module.declarations);
  for (const [tag, lists] of Object.entries(elements)) {
    const element = declarations.find(({ tagName }) => tagName === tag);
    for (const [kind, names] of Object.entries(lists)) {
      const listed = (element[kind] ?? []).map(({ name }) => name);
      assert.deepEqual(missing(names, listed), [], `${kind} of ${tag}`);
    }
  }
});

test('programs that follow the release’s docs compile', () => {
  const folder = join(RELEASE, 'consumers');
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
  };
  const program = ts.createProgram(
    readdirSync(folder).map((name) => join(folder, name)),
    options,
  );
  const errors = ts.getPreEmitDiagnostics(program);
  assert.equal(ts.formatDiagnostics(errors, ts.createCompilerHost({})), '');
});
