/** The documentation's pages, parsed. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { root } from '../run.js';

/** A page's text, and its Markdown tokens in order, nested ones included. */
export function readPage(name) {
  const text = readFileSync(join(root, name), 'utf8');
  const tokens = [];
  marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  return { name, text, tokens };
}

export function readPages() {
  const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...docs.map((name) => join('docs', name))].map(readPage);
}
