/**
 * Makes dist from what tsc has written to .build: modules for bundlers and Node in dist/lib, and from
 * those the bundles for script tags, whose lazy parts go to dist/parts.
 */

import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transform } from 'lightningcss';
import { lazyChunks } from './scripts/lazy-chunks.js';

const ENTRIES = [
  'index',
  'define',
  'dice',
  'advisor',
  'element',
  'engine',
  'portal',
  'words',
  'cli/main',
  'embed/embed',
  'words/english/all',
  'cli/simulate-worker',
];

/** @param {string} css */
const minifyCSS = (css) =>
  `${transform({ filename: '', code: Buffer.from(css), minify: true }).code}`;

/** No bundler minifies Lit's templates, so the modules have them minified already. */
const modules = {
  input: ENTRIES.map((name) => `.build/${name}.js`),
  external: (/** @type {string} */ id) => /^[\w@]/.test(id) && !id.includes('.build'),
  treeshake: false,
  output: { dir: 'dist/lib', preserveModules: true, preserveModulesRoot: '.build' },
  plugins: [
    minifyTemplates({
      failOnError: true,
      options: {
        minifyOptions: { keepClosingSlash: true, removeAttributeQuotes: true, minifyCSS },
      },
    }),
  ],
};

/** dist/parts is one folder nearer to the assets than a folder of dist/lib is. */
const assetLocation = {
  name: 'asset-location',
  transform: (/** @type {string} */ code) => code.replaceAll("URL('../../", "URL('../"),
};

/**
 * The entry only re-exports a part. Lazy parts then import that part rather than the entry, whose
 * URL a host may have given a query string, which would load everything a second time.
 *
 * @param {string} name
 * @param {string} input
 * @returns {import('rollup').RollupOptions & { output: import('rollup').OutputOptions }}
 */
export function bundle(name, input) {
  return {
    input: { [name]: input },
    preserveEntrySignatures: 'strict',
    output: {
      dir: 'dist',
      entryFileNames: '[name].min.js',
      chunkFileNames: 'parts/[name]-[hash].js',
      hashCharacters: 'hex',
    },
    // @ts-expect-error The plugin's types describe its CommonJS build.
    plugins: [assetLocation, nodeResolve({ browser: true }), lazyChunks, terser({ ecma: 2020 })],
  };
}

export default [
  modules,
  bundle('farkle-board', 'dist/lib/define.js'),
  bundle('engine', 'dist/lib/engine.js'),
  bundle('dice', 'dist/lib/dice.js'),
  bundle('advisor', 'dist/lib/advisor.js'),
  bundle('portal', 'dist/lib/portal.js'),
  bundle('words', 'dist/lib/words.js'),
  { ...bundle('embed', 'dist/lib/embed/embed.js'), preserveEntrySignatures: false },
];
