import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import imports from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of src/ that each may import. A folder that is not listed may import none. */
const LAYERS = {
  game: [],
  platform: [],
  embed: [],
  generated: [],
  rooms: ['game'],
  catalogue: ['game'],
  solver: ['game', 'generated'],
  tables: ['game', 'platform', 'solver', 'generated'],
  players: ['game', 'platform', 'solver', 'tables'],
  review: ['game', 'platform', 'solver', 'players'],
  words: ['platform', 'game', 'players', 'review'],
  portal: ['platform'],
  board: [
    'game',
    'catalogue',
    'platform',
    'rooms',
    'solver',
    'tables',
    'players',
    'review',
    'words',
    'portal',
  ],
  cli: ['game', 'catalogue', 'solver', 'tables', 'players', 'words'],
};

/** The folders of src/board. Each may import only those before it. */
const BOARD_FOLDERS = ['session', 'persistence', 'view', 'ui', 'features', 'element', 'advisor'];

const WITHOUT_DOM = [
  'src/{dice,words}.ts',
  'src/!(portal|board|embed)/**/*.ts',
  'src/board/{session,persistence}/**/*.ts',
];

const foldersIn = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/** Files in `target` may import from `from` only what `except` lists. */
const zones = [
  ...foldersIn('src').map((layer) => ({
    target: `src/${layer}`,
    from: 'src',
    except: [layer, ...(LAYERS[layer] ?? [])],
  })),
  ...foldersIn('src/board').map((folder) => ({
    target: `src/board/${folder}`,
    from: 'src/board',
    except: [folder, ...BOARD_FOLDERS.slice(0, Math.max(0, BOARD_FOLDERS.indexOf(folder)))],
  })),
  ...foldersIn('src/board/features').map((feature) => ({
    target: `src/board/features/${feature}`,
    from: 'src/board/features',
    except: [feature, 'feature.ts'],
  })),
  { target: 'server/src', from: 'src', except: ['server-entry.ts'] },
  {
    target: 'demo',
    from: 'src',
    except: ['index.ts', 'engine.ts', 'dice.ts', 'portal.ts', 'words.ts'],
  },
  { target: ['src', 'server/src'], from: 'demo' },
  { target: ['src', 'demo'], from: 'server' },
].map((zone) => ({ ...zone, message: 'Imports point one way: see docs/architecture.md.' }));

export default defineConfig(
  globalIgnores(['dist', 'server/dist', 'site', '.build', '.size', 'src/generated', 'assembly']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['{src,table,bench,demo,server/src}/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/unbound-method': 'off', // Lit binds a template's listeners to the host.
      eqeqeq: 'error',
    },
  },
  { files: ['{test,types}/**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['src/{board,portal}/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  {
    files: WITHOUT_DOM,
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '^@?lit' }] }],
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'customElements',
        'HTMLElement',
        'localStorage',
      ],
    },
  },
  {
    files: ['{src,demo,server/src}/**/*.ts'],
    plugins: { 'import-x': imports },
    settings: {
      ...imports.flatConfigs.typescript.settings,
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
      'import-x/no-mutable-exports': 'error', // scripts/lazy-chunks.js copies exports.
    },
  },
);
