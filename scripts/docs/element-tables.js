/**
 * Fills the tables of docs/element.md from the custom elements manifest, which a build writes.
 * Each lies between `<!-- table: name -->` and `<!-- /table -->`. With --check, changes nothing,
 * and fails if the page is out of date.
 */

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { packageJson } from '../package-json.js';
import { root } from '../run.js';

const PAGE = join(root, 'docs', 'element.md');

const manifest = JSON.parse(await readFile(join(root, packageJson.customElements), 'utf8'));
const board = manifest.modules
  .flatMap((module) => module.declarations)
  .find(({ tagName }) => tagName === 'farkle-board');

function code(text) {
  if (!text) return '';
  return text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``;
}

const members = (kind) => board.members.filter((member) => member.kind === kind);
/** The manifest gives a default as source code. */
const defaultOf = (item) => (item.default === 'null' ? '' : item.default?.replace(/^'|'$/g, ''));

function signature({ name, parameters = [] }) {
  return `${name}(${parameters.map(({ name, type }) => `${name}: ${type.text}`).join(', ')})`;
}

const TABLES = {
  attributes: [
    ['Attribute', 'Default', 'Meaning'],
    ...board.attributes.map((item) => [code(item.name), code(defaultOf(item)), item.description]),
  ],
  methods: [
    ['Method', 'Returns', 'What it does'],
    ...members('method').map((item) => [
      code(signature(item)),
      code(item.return.type.text),
      item.description,
    ]),
  ],
  events: [
    ['Event', 'When, and its detail'],
    ...board.events.map((item) => [code(item.name), item.description]),
  ],
  parts: [
    ['Part', 'What it is'],
    ...board.cssParts.map((item) => [code(item.name), item.description]),
  ],
  'css-properties': [
    ['Property', 'Default', 'What it styles'],
    ...board.cssProperties.map((item) => [code(item.name), code(item.default), item.description]),
  ],
};

function markdown(table) {
  const [head, ...rows] = table;
  const cell = (text) => text.replaceAll('|', '\\|').replace(/\s+/g, ' ');
  const lines = [head, head.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

const page = await readFile(PAGE, 'utf8');
let filled = page;
for (const [name, table] of Object.entries(TABLES)) {
  const place = new RegExp(`(<!-- table: ${name} -->)[^]*?(<!-- /table -->)`);
  if (!place.test(filled)) throw new Error(`docs/element.md has no markers for the table ${name}`);
  filled = filled.replace(place, (_, start, end) => `${start}\n\n${markdown(table)}\n\n${end}`);
}
filled = await format(filled, { ...(await resolveConfig(PAGE)), filepath: PAGE });

if (!process.argv.includes('--check')) await writeFile(PAGE, filled);
else if (filled !== page) {
  console.error('docs/element.md is out of date or unformatted: run `npm run docs:element`.');
  process.exitCode = 1;
}
