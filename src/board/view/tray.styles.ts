import { css } from 'lit';

/** The status line, the buttons that make a move, and the smaller tools. */
export const trayStyles = css`
  .tray {
    --status: clamp(0.92em, 2cqi, 1.1em);
    display: grid;
  }

  .line,
  .moves,
  .banks,
  .tools {
    position: relative;
    display: flex;
    gap: 6px;
  }

  .line {
    grid-area: line;
    z-index: 2;
    align-items: center;
    contain: size layout;
  }

  .says {
    position: relative;
    display: grid;
    align-items: center;
    align-self: stretch;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
  }

  /* It fills its place, so that a change in its length moves nothing. */
  .status {
    display: grid;
    align-content: center;
    min-height: 100%;
    padding-inline: 0.35em;
    font-size: var(--status);
    line-height: 1.2;
    overflow-wrap: break-word;
  }

  .status[data-long] {
    font-size: calc(var(--status) * 0.88);
    line-height: 1.12;
  }

  .status[data-long='very'] {
    font-size: calc(var(--status) * 0.78);
  }

  .status[data-advises] {
    border-inline-start: 3px solid;
    border-image: linear-gradient(#0000 7%, var(--accent) 0 93%, #0000 0) 1;
  }

  .tray button {
    border-radius: calc(var(--radius) * 0.55);
    line-height: 1.05;
  }

  /*
   * A button cannot grow, and the device's font decides where its words wrap. So the labels are set
   * small enough for the worst case: two lines of label above two lines of note.
   */
  .moves {
    --label: 0.82;
    grid-area: moves;
    contain: size layout;
  }

  /* In these languages Bank and its points stay on one line even in a wide font. */
  .moves:is(:lang(en), :lang(ja), :lang(zh)) {
    --label: 1;
  }

  .line > button,
  .moves button {
    padding: 0 0.25em;
    background: linear-gradient(var(--shine), #0000) var(--veil);
    box-shadow:
      inset 0 0 0 1px var(--veil),
      0 2px 3px var(--shade);
  }

  .line .skip {
    padding: 0 10px;
    font-size: 0.8em;
  }

  /* The basis covers a button's padding, so that Roll is exactly as large as the box of the banks. */
  .moves > * {
    flex: 1 1 12px;
    min-width: 0;
  }

  .banks button {
    flex: 1 1 0;
  }

  .moves b {
    font-size: calc(var(--label) * min(1.15em, 5.6cqi));
  }

  .moves small {
    display: block;
    margin-top: 0.15em;
    font-size: 0.72em;
  }

  .banks[data-split] {
    font-size: 0.85em;
  }

  .banks[data-split] b {
    font-size: calc(var(--label) * min(1em, 4.6cqi));
  }

  /* Every move is painted alike, with a signwriter's line around it, so that none reads as advice. */
  .tray :is(.roll, .bank, .short-bank, .take-over) {
    padding-inline: 6px;
    color: var(--line);
    background: linear-gradient(var(--shine), var(--tint)) var(--felt);
    outline: 1px solid;
    outline-offset: -4px;
  }

  .tray .moves button:focus-visible {
    outline: 3px solid var(--chalk);
    outline-offset: 1px;
  }

  :is(.roll, .bank, .take-over) b {
    font: small-caps bold calc(var(--label) * min(1.3em, 5.8cqi)) / 0.9 var(--paint);
    letter-spacing: 0.02em;
  }

  .short-bank b {
    font-family: var(--paint);
    font-variant: small-caps;
  }

  /* Arabic letters reach far below the line. */
  [dir='rtl'] :is(.roll, .bank, .take-over) b {
    font-size: min(1.1em, 5cqi);
    line-height: 1.2;
  }

  .tray [data-leads]:not([aria-disabled='true']) {
    background: linear-gradient(var(--shine) 45%, var(--tint) 180%) var(--accent);
    color: var(--accent-text);
  }

  .moves [aria-disabled='true']:not([data-awaits-keep]) {
    background: var(--tint);
    box-shadow: inset 0 0 0 1px var(--veil);
    color: var(--chalk);
    outline-color: var(--veil);
  }

  .moves [data-leads][data-awaits-keep] {
    outline: 2px solid var(--accent);
  }

  .moves [aria-disabled='true']:not([data-awaits-keep]) b,
  .tools [aria-disabled='true'] > * {
    opacity: 0.5;
  }

  .tools {
    grid-area: tools;
    gap: 0;
    padding-top: 2px;
  }

  /* The line is tall enough for any font's descenders. */
  .tray .tools button {
    line-height: 1.2;
  }

  .tools button {
    flex: auto;
    font-size: 0.7em;
  }

  .tools b {
    font-weight: normal;
  }

  .tray button > svg {
    display: block;
    width: 22px;
    margin: 0 auto 1px;
  }

  /* Like the board's own, until the host says otherwise. */
  .tools ::slotted(*) {
    flex: auto;
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.8em;
  }

  /* In a narrow box Skip's icon stands alone, and with large text the others do too. */
  @container board (max-width: 27em) {
    .skip b {
      position: absolute;
      clip-path: inset(50%);
      font-size: 1px;
    }
  }

  @container board (max-width: 16em) {
    .tools b {
      position: absolute;
      clip-path: inset(50%);
      font-size: 1px;
    }
  }

  @media (hover: hover) {
    .tray button:not([aria-disabled='true']):hover {
      box-shadow:
        inset 0 0 0 1px var(--veil),
        inset 0 0 0 9em var(--veil);
    }
  }
`;
