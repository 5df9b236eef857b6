/** The HTML that a host pastes into a page. */

/** Attributes by name, in the order in which they are written. */
export type Attributes = Map<string, string>;

/** Enough for the board at any width, in pixels. */
const FRAME_HEIGHT = 680;

/** For the buttons that copy and share, and for the scorepad to keep the screen awake. */
const FRAME_ALLOW = 'clipboard-write; web-share; screen-wake-lock';
/** A browser paints a frame opaque unless its colour scheme is that of the page in it. */
const FRAME_STYLE = 'color-scheme: light';
/** For forms, saved games, the backup's file and printing. */
const FRAME_SANDBOX = 'allow-scripts allow-same-origin allow-forms allow-downloads allow-modals';

/** JSON reads best between single quotes. */
function quoted(value: string): string {
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text.includes('"') ? `'${text.replaceAll("'", '&#39;')}'` : `"${text}"`;
}

/** This site keeps each version's files, so another page can point at them. */
function distFile(name: string): URL {
  const { version = '' } = document.documentElement.dataset;
  return new URL(`farkle-board@${version}/dist/${name}`, location.href);
}

export function scriptSnippet(attributes: Attributes): string {
  const written = [...attributes].map(([name, value]) => ` ${name}=${quoted(value)}`);
  return [
    `<script type="module" src=${quoted(distFile('farkle-board.min.js').href)}></script>`,
    `<farkle-board${written.join('')}>`,
    '  Farkle, a dice game. It needs JavaScript.',
    '</farkle-board>',
  ].join('\n');
}

/** A frame's content is never shown, so the fallback is a link after it. */
export function iframeSnippet(attributes: Attributes): string {
  const page = distFile('embed.html');
  page.search = new URLSearchParams([...attributes]).toString();
  return [
    `<iframe src=${quoted(page.href)}`,
    `  title="Farkle" width="100%" height="${FRAME_HEIGHT}" frameborder="0"`,
    `  style="${FRAME_STYLE}" allow="${FRAME_ALLOW}"`,
    `  sandbox="${FRAME_SANDBOX}"></iframe>`,
    `<p><a href=${quoted(page.href)}>Play Farkle on its own page</a></p>`,
  ].join('\n');
}
