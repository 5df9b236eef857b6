/** Writes dist/custom-elements.json, for editors and for the tables of docs/element.md. */

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** The classes by the entry that users import them from, with their public members only. */
function publicSurface() {
  return {
    name: 'public-surface',
    packageLinkPhase({ customElementsManifest: manifest }) {
      const elements = manifest.modules.flatMap((module) => module.declarations);
      const entry = (path, tags) => {
        const declarations = tags.map((tag) => {
          const element = elements.find(({ tagName }) => tagName === tag);
          const own = (item) => ({ ...item, inheritedFrom: undefined });
          return {
            ...element,
            superclass: { name: 'LitElement', package: 'lit' },
            members: element.members.filter(isPublic).map(own),
            attributes: element.attributes?.map(own),
          };
        });
        const exports = declarations.map(({ name, tagName }) => ({
          kind: 'custom-element-definition',
          name: tagName,
          declaration: { name, module: path },
        }));
        return { kind: 'javascript-module', path, declarations, exports };
      };
      manifest.modules = [
        entry('dist/lib/index.js', ['farkle-board']),
        entry('dist/lib/advisor.js', ['farkle-advisor']),
        entry('dist/lib/portal.js', ['game-record', 'game-backup']),
      ];
    },
  };
}

/** `@fires` gives no type. Each of the board's events has its own in `FarkleEventMap`. */
function typedEvents() {
  return {
    name: 'typed-events',
    moduleLinkPhase({ moduleDoc }) {
      const board = moduleDoc.declarations.find(({ tagName }) => tagName === 'farkle-board');
      for (const event of board?.events ?? []) {
        event.type = { text: `FarkleEventMap['${event.name}']` };
      }
    },
  };
}

export default {
  globs: [
    'src/board/element/{farkle-board,board-properties}.ts',
    'src/board/advisor/farkle-advisor.ts',
    'src/portal/*-element.ts',
  ],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [typedEvents(), publicSurface()],
};
