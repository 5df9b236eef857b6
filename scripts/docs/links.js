/** What a page points at: files, headings and the package's version. */

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageJson } from '../package-json.js';
import { root } from '../run.js';
import { readPage } from './pages.js';

/** The anchors that GitHub gives a page's headings. */
function anchorsOf({ tokens }) {
  const slugs = tokens
    .filter(({ type }) => type === 'heading')
    .map(({ text }) => text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ''))
    .map((text) => text.replaceAll(' ', '-'));
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function targetsOf({ type, href, raw }) {
  if (type === 'link' || type === 'image') return [href];
  if (type !== 'html') return [];
  return [...raw.matchAll(/\b(?:href|src|srcset)="([^"\s]+)/g)].map(([, target]) => target);
}

export function linkProblems({ name, tokens }) {
  const relative = tokens.flatMap(targetsOf).filter((target) => !/^[a-z]+:/i.test(target));
  return relative.flatMap((target) => {
    const [path, anchor] = decodeURI(target).split('#');
    const file = path ? join(dirname(name), path) : name;
    if (!existsSync(join(root, file))) return `${name}: there is no ${target}`;
    const isLost = anchor && file.endsWith('.md') && !anchorsOf(readPage(file)).includes(anchor);
    return isLost ? `${name}: there is no heading for ${target}` : [];
  });
}

export function versionProblems({ name, text }) {
  const pins = [...text.matchAll(/farkle-board@([\w.^~-]*\w)|\/npm\/farkle-board(?!@)/g)];
  return pins
    .filter(([, version]) => version !== packageJson.version)
    .map(([found]) => `${name}: ${found} does not pin version ${packageJson.version}`);
}
