/**
 * Rollup plugins that route every load of a lazy chunk through chunk-loader.js.
 *
 * A lazy chunk's static import of another would fail, and be remembered, out of the loader's
 * reach. So each becomes `needs`, a list of those chunks, and `run`, a function from their exports
 * to its own. Such exports are copied, which is why ESLint forbids `export let` in src.
 * Top-level `await` would be shorter, but would run a chunk again when a stalled request arrives.
 */

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';

/** No module has a name that starts with two dollars, so the loader's cannot clash. */
const LOAD = '$$loadChunk';
const loaderSource = readFileSync(new URL('chunk-loader.js', import.meta.url), 'utf8');
const LOADER = `const ${LOAD} = (() => {${loaderSource.replace('export async', 'return async')}})();\n`;

/** The chunks that load with the page. Rollup lists an entry's indirect imports too. */
export function eagerChunks(chunks) {
  const entries = Object.values(chunks).filter(({ isEntry }) => isEntry);
  return new Set(entries.flatMap(({ fileName, imports }) => [fileName, ...imports]));
}

const nameOf = (node) => JSON.stringify(node.name ?? node.value);

/** Makes a lazy chunk's module into `needs` and `run`. `request` is null for an eager source. */
function wrap(text, ast, request) {
  const kept = [];
  const needs = [];
  const parameters = [LOAD];
  const exported = [];
  for (const node of ast.body.filter(({ type }) => /^(Import|Export)/.test(type))) {
    const isImport = node.type === 'ImportDeclaration';
    if (
      !node.specifiers ||
      node.declaration ||
      node.specifiers.some(({ type }) => /Namespace/.test(type))
    ) {
      throw new Error(`A lazy chunk cannot have: ${text.original.slice(node.start, node.end)}`);
    }
    text.remove(node.start, node.end);
    const bindings = node.specifiers.map((specifier, index) => {
      if (isImport)
        return [nameOf(specifier.imported ?? { name: 'default' }), specifier.local.name];
      const local = node.source ? `$$${node.start}_${index}` : specifier.local.name;
      exported.push(`${nameOf(specifier.exported)}: ${local}`);
      return [nameOf(specifier.local), local];
    });
    if (!node.source) continue;
    const need = request(node.source.value);
    if (need) {
      needs.push(`[${need}]`);
      parameters.push(`{ ${bindings.map((pair) => pair.join(': '))} }`);
    } else {
      const names = bindings.map(([name, local]) => `${JSON.parse(name)} as ${local}`);
      kept.push(`import { ${names} } from ${node.source.raw};`);
    }
  }
  text.prepend(
    `${kept.join('')}export const needs = [${needs}], run = async (${parameters}) => {\n`,
  );
  text.append(`\nreturn { ${exported} };\n};`);
}

const throughLoader = {
  name: 'lazy-chunks',
  renderChunk(code, { fileName }, _options, { chunks }) {
    const eager = eagerChunks(chunks);
    const [home, ...others] = [...eager].filter((name) =>
      chunks[name].dynamicImports.some((target) => !eager.has(target)),
    );
    if (others.length) this.error(`${home} and ${others} would each have a loader.`);
    if (eager.has(fileName) && fileName !== home) return null;

    /** The loader's arguments. It knows a chunk by the path from its own file. */
    const request = (source) => {
      const target = posix.join(posix.dirname(fileName), source);
      if (eager.has(target)) return null;
      const path = `./${posix.relative(posix.dirname(home), target)}`;
      return `${JSON.stringify(path)}, () => import(${JSON.stringify(source)})`;
    };

    const text = new MagicString(code);
    const ast = this.parse(code);
    walk(ast, {
      enter({ type, source, start, end }) {
        const need = type === 'ImportExpression' && source.value && request(source.value);
        if (need) text.overwrite(start, end, `${LOAD}(${need})`);
      },
    });
    if (fileName === home) text.prepend(LOADER);
    else wrap(text, ast, request);
    return text.toString();
  },
};

/** A host's bundler has to leave the retry alone. These comments go in last, past the minifier. */
const retryAtRunTime = {
  name: 'retry-at-run-time',
  renderChunk: {
    order: 'post',
    handler: (code) =>
      code.replace(/`\$\{[\w$]+\}\?retry=/, '/*webpackIgnore:true*//*@vite-ignore*/$&'),
  },
};

export const lazyChunks = [throughLoader, retryAtRunTime];
