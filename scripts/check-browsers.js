/**
 * `npm run check:browsers`: holds the code that runs in a page to package.json's `browserslist`,
 * by MDN's compatibility data. Arguments name the files to check instead.
 *
 * A feature that an old browser may lack without harm goes in one of the two lists below.
 */

import tscompat from '@koddsson/eslint-plugin-tscompat';
import bcd from '@mdn/browser-compat-data/forLegacyNode';
import browserslist from 'browserslist';
import { ESLint } from 'eslint';
import compat from 'eslint-plugin-compat';
import escompat from 'eslint-plugin-escompat';
import globals from 'globals';
import stylelint from 'stylelint';
import ts from 'typescript-eslint';
import { packageJson } from './package-json.js';
import { root } from './run.js';

/** An old browser skips the declaration, and the page only looks a little plainer. */
const OPTIONAL_CSS = [
  'at-rules.page',
  'properties.-webkit-tap-highlight-color',
  'properties.forced-color-adjust',
  'properties.overflow-anchor',
  'properties.resize',
  'properties.scrollbar-width',
  'properties.text-wrap',
];

const OPTIONAL_APIS = [
  'Translator', // Our own class, which shares its name with a web API.
  'WakeLock', // Without it, the scorepad's screen may sleep.
  'WakeLockSentinel',
  'Navigator.share()', // Without it, an invitation has no Share button.
];

const MDN_NAMES = { ios_saf: 'safari_ios' };
const targets = browserslist(packageJson.browserslist).map((target) => target.split(' '));

function isSupported({ __compat: { support } }) {
  return targets.every(([browser, version]) =>
    [support[MDN_NAMES[browser] ?? browser] ?? []]
      .flat()
      .some(
        ({ version_added: added, flags, prefix }) =>
          !flags && !prefix && parseFloat(`${added}`.replace('≤', '')) <= parseFloat(version),
      ),
  );
}

const featuresOf = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);
const lackingIn = (group) =>
  featuresOf(group).flatMap(([name, feature]) => (isSupported(feature) ? [] : name));

/** The plugins miss a web API's static methods, and what an element inherits. */
function restrictedProperties() {
  const message = 'A browser in browserslist lacks it.';
  const statics = featuresOf(bcd.api).flatMap(([object, members]) =>
    lackingIn(members)
      .filter((name) => name.endsWith('_static'))
      .map((name) => ({ object, property: name.replace('_static', ''), message })),
  );
  // These go by name alone, so a single word, which any object of ours may have, is left out.
  const inherited = ['Node', 'Element', 'HTMLElement', 'SVGElement']
    .flatMap((name) => lackingIn(bcd.api[name]))
    .filter((name) => /^[a-z]+[A-Z][A-Za-z]*$/.test(name));
  return [...statics, ...[...new Set(inherited)].map((property) => ({ property, message }))];
}

/** The plugin misses the newer CSS functions, such as `light-dark()`. */
function restrictedFunctions() {
  const { types } = bcd.css;
  return [types, types.color, types.image, types['basic-shape'], types['easing-function']].flatMap(
    lackingIn,
  );
}

async function scriptReport(files) {
  const eslint = new ESLint({
    cwd: root,
    overrideConfigFile: true,
    allowInlineConfig: false,
    errorOnUnmatchedPattern: false,
    overrideConfig: [
      { ignores: ['src/{cli,generated}'] },
      escompat.configs['flat/recommended'],
      {
        files: ['**/*.ts'],
        languageOptions: {
          globals: globals.browser,
          parser: ts.parser,
          parserOptions: { projectService: true },
        },
        plugins: { compat, tscompat },
        settings: { polyfills: OPTIONAL_APIS },
        rules: {
          'compat/compat': 'error',
          'tscompat/tscompat': ['error', { browserslist: packageJson.browserslist }],
          'no-restricted-properties': ['error', ...restrictedProperties()],
        },
      },
    ],
  });
  const results = await eslint.lintFiles(files.filter((name) => name.endsWith('.ts')));
  return results.flatMap(({ filePath, messages }) =>
    messages
      .filter(({ message }) => !OPTIONAL_APIS.some((name) => message.startsWith(name)))
      .map(({ line, column, message }) => `${filePath}:${line}:${column}: ${message}`),
  );
}

async function styleReport(files) {
  const { results } = await stylelint.lint({
    cwd: root,
    files,
    ignorePattern: ['src/generated'],
    config: {
      plugins: ['stylelint-browser-compat'],
      overrides: [{ files: ['**/*.ts'], customSyntax: 'postcss-lit' }],
      rules: {
        'plugin/browser-compat': [
          true,
          { allow: { features: OPTIONAL_CSS, partialImplementation: true } },
        ],
        'function-disallowed-list': restrictedFunctions(),
        // Nesting came with Firefox 117, and relative colours with Firefox 128.
        'max-nesting-depth': [
          0,
          { ignoreAtRules: ['media', 'container', 'supports', 'keyframes'] },
        ],
        'declaration-property-value-disallowed-list': { '/./': [/\(\s*from\s/] },
      },
    },
  });
  return results.flatMap(({ source, warnings }) =>
    warnings.map(({ line, column, text }) => `${source}:${line}:${column}: ${text}`),
  );
}

const named = process.argv.slice(2);
const files = named.length ? named : ['{src,demo}/**/*.ts', '{src,demo}/**/*.css'];
const problems = [...(await scriptReport(files)), ...(await styleReport(files))];
for (const problem of problems) console.error(problem.replace(root, ''));
console.log(`${problems.length} problems for ${packageJson.browserslist.join(', ')}.`);
process.exitCode = problems.length ? 1 : 0;
