/** Type-checks and runs the pages' examples. scripts/check-docs.js gives the convention. */

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { root } from '../run.js';
import { withAssertions } from './results.js';

const LANGUAGES = { js: 'js', javascript: 'js', mjs: 'js', ts: 'ts', typescript: 'ts' };
const FRAMEWORKS = ['jsx', 'tsx', 'vue', 'svelte'];
const NEEDS_A_PAGE = /\b(document|window|customElements|localStorage)\.|\bfetch\(|board\/portal'/;
/** The second line brings in the types of the portal's tags. */
const GLOBALS = `declare const board: import('farkle-board').FarkleBoard;
type PortalEntry = typeof import('farkle-board/portal');`;
const PATIENCE_MS = 180_000;

/** The page's code blocks, each with what the comments before it say. */
function blocksOf({ name, text, tokens }) {
  const blocks = [];
  let notes = {};
  let offset = 0;
  for (const token of tokens) {
    const comments = token.type === 'html' ? token.raw : '';
    for (const [, word, rest] of comments.matchAll(/<!-- example: (\w+)([^]*?)-->/g)) {
      if (!['types', 'continues', 'given', 'driven', 'file'].includes(word)) {
        throw new Error(`${name}: "example: ${word}" means nothing`);
      }
      notes[word] = `${notes[word] ?? ''}${rest}`;
    }
    if (token.type !== 'code') continue;
    offset = Math.max(offset, text.indexOf(token.raw.split('\n', 2).join('\n'), offset)) + 1;
    const place = `${name}:${text.slice(0, offset).split('\n').length}`;
    blocks.push({ place, language: token.lang?.split(' ')[0], code: token.text, notes });
    notes = {};
  }
  return blocks;
}

function excerptProblems({ place, language, code, notes }) {
  const file = notes.file?.trim();
  if (!file) return FRAMEWORKS.includes(language) ? `${place}: name the file that tests this` : [];
  const flat = (text) => text.replace(/\s+/g, ' ').trim();
  const path = join(root, file);
  const isExcerpt = existsSync(path) && flat(readFileSync(path, 'utf8')).includes(flat(code));
  return isExcerpt ? [] : `${place}: this is not in ${file}`;
}

/** A page's js and ts blocks as whole modules. */
function modulesOf(blocks) {
  const modules = [];
  for (const { place, language, code, notes } of blocks) {
    if (!LANGUAGES[language] || notes.file) continue;
    const before = 'continues' in notes ? modules.at(-1) : undefined;
    const source = [before?.source, notes.given, code].filter(Boolean).join('\n');
    const usesBoard = /(?<![\w-])board\./.test(source) && !/(const|let) board\b/.test(source);
    const isOnlyTyped = 'types' in notes || before?.runs === false;
    const driver = notes.driven?.trim();
    const runs = !isOnlyTyped && !usesBoard && !NEEDS_A_PAGE.test(source);
    const kind = before?.kind === 'ts' ? 'ts' : LANGUAGES[language];
    modules.push({ place, source, kind, runs, driver });
  }
  return modules;
}

function typeProblems(folder, modules, kind) {
  const places = new Map(modules.filter((m) => m.kind === kind).map((m) => [m.path, m.place]));
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      target: 'ES2023',
      module: 'NodeNext',
      strict: kind === 'ts',
      checkJs: true,
      skipLibCheck: true,
      noEmit: true,
      types: ['node'],
      typeRoots: [join(root, 'node_modules', '@types')],
    },
    folder,
  );
  const program = ts.createProgram([join(folder, 'globals.d.ts'), ...places.keys()], options);
  return ts.getPreEmitDiagnostics(program).map(({ file, messageText }) => {
    const place = places.get(file?.fileName) ?? file?.fileName;
    return `${place}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
}

function runProblems({ place, source, path, driver }, folder) {
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext };
  const { outputText } = ts.transpileModule(withAssertions(source), { compilerOptions });
  const driving = driver
    ? `await (await import('${pathToFileURL(join(root, driver))}')).drive(server);`
    : '';
  writeFileSync(`${path}.mjs`, outputText + driving);
  const cwd = mkdtempSync(join(folder, 'run-'));
  const options = { cwd, timeout: PATIENCE_MS, env: { ...process.env, PORT: '0' } };
  const { status, stderr, error } = spawnSync(process.execPath, [`${path}.mjs`], options);
  return status === 0 ? [] : `${place}: the example fails\n${error ?? stderr}`;
}

export function exampleProblems(pages) {
  const blocks = pages.map(blocksOf);
  const folder = mkdtempSync(join(tmpdir(), 'farkle-docs-'));
  try {
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(root, join(folder, 'node_modules', 'farkle-board'), 'junction');
    symlinkSync(
      join(root, 'server'),
      join(folder, 'node_modules', 'farkle-board-server'),
      'junction',
    );
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(folder, 'globals.d.ts'), GLOBALS);
    const modules = blocks.flatMap(modulesOf).map((module, index) => {
      const path = join(folder, `example-${index}.${module.kind}`);
      writeFileSync(path, `${module.source}\nexport {};\n`);
      return { ...module, path };
    });
    const running = modules.filter(({ runs }) => runs);
    console.log(`Type-checking ${modules.length} examples, and running ${running.length}.`);
    return [
      ...blocks.flat().flatMap(excerptProblems),
      ...['js', 'ts'].flatMap((kind) => typeProblems(folder, modules, kind)),
      ...running.flatMap((module) => runProblems(module, folder)),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
