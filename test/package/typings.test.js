/** The tag's type in each framework's own checker. */

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { command, installed, project, tryCommand } from './project.js';

const CHECKERS = {
  typescript: ['game.ts', 'tsc'],
  react: ['game.tsx', 'tsc'],
  vue: ['game.vue', 'vue-tsc'],
  svelte: ['game.svelte', 'svelte-check --tsconfig tsconfig.json --output machine'],
};

/**
 * Each is made in the example, and the checker has to name it. In JSX, TypeScript names a wrong
 * attribute with a hyphen only when no other is wrong.
 */
const MISTAKES = {
  'a wrong level, rule and field of an event': {
    expert: 'wizard',
    preset: 'presett',
    'detail.dice': 'detail.cards',
  },
  'a wrong first player': { computer: 'nobody' },
};

const PORTAL_MISTAKES = { 'group.variant': 'group.colour', copy: 'copi' };

for (const [folder, [name, checker]] of Object.entries(CHECKERS)) {
  describe(`the types in ${folder}`, () => {
    it('accept the example', () => {
      const { status, output } = tryCommand(checker, folder);
      assert.equal(status, 0, output);
    });

    const inPortal = [
      'a wrong field and message of the portal',
      PORTAL_MISTAKES,
      name.replace('game', 'records'),
    ];
    const cases = [...Object.entries(MISTAKES), ...(folder === 'typescript' ? [] : [inPortal])];
    for (const [what, changes, file = name] of cases) {
      it(`refuse ${what}`, (context) => {
        const path = join(project, folder, file);
        const source = readFileSync(path, 'utf8');
        context.after(() => writeFileSync(path, source));
        const mistakes = Object.entries(changes);
        writeFileSync(
          path,
          mistakes.reduce((text, [right, wrong]) => text.replace(right, wrong), source),
        );
        const { status, output } = tryCommand(checker, folder);
        assert.notEqual(status, 0);
        for (const [, wrong] of mistakes)
          assert.ok(output.includes(wrong.split('.').at(-1)), output);
      });
    }
  });
}

it('the frameworks’ types have every attribute of the manifest, by both its names', () => {
  const manifest = JSON.parse(readFileSync(join(installed, 'dist/custom-elements.json'), 'utf8'));
  const { attributes } = manifest.modules[0].declarations[0];
  const names = attributes.flatMap(({ name, fieldName }) => [name, fieldName ?? name]);
  assert.ok(names.includes('first-player') && names.includes('firstPlayer'));
  const source = `import 'farkle-board/react';
    import type { JSX } from 'react';
    export const names: (keyof JSX.IntrinsicElements['farkle-board'])[] = ${JSON.stringify(names)};`;
  writeFileSync(join(project, 'react', 'names.ts'), source);
  command('tsc --skipLibCheck', 'react');
});
