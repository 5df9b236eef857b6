import { css } from 'lit';

/** The advisor's box, with the tabs and the footer that every page has. */
export const advisorStyles = css`
  :host {
    display: block;
  }

  :host([hidden]) {
    display: none !important;
  }

  .advisor {
    /* Nothing of the page's text styles gets in. */
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    container-type: inline-size;
    display: block;
    max-width: var(--farkle-max-width, 34em);
    margin: auto;
  }

  .board {
    --key: clamp(44px, 12.5cqi, 54px);
    padding: 0 6px 6px;
  }

  [data-blank] > * {
    visibility: hidden;
  }

  header {
    padding-top: 4px;
    background: none;
  }

  .paper [role='tab'] {
    flex: 1 1 0;
  }

  .paper:not([data-tab='game']) [role='tabpanel'] {
    border-radius: 0 0 calc(var(--radius) * 0.6) calc(var(--radius) * 0.6);
    background: var(--paper);
    color: var(--ink);
    line-height: 1.4;
  }

  [data-tab='game'] {
    --focus: var(--chalk);
  }

  [data-tab='game'] [role='tab'][aria-selected='true'] {
    --focus: var(--chalk);
    background: var(--wood);
    color: var(--chalk);
  }

  .warning {
    padding: 0.4em 0.8em;
    background: var(--accent);
    color: var(--accent-text);
  }

  .page {
    overflow: visible;
  }

  footer {
    position: sticky;
    z-index: 2;
    bottom: 0;
    display: flex;
    gap: 6px;
  }

  /* The footer must not cover the control that has the focus. */
  :is(input, select, details, summary, button):not(footer *) {
    scroll-margin-bottom: 4.5em;
  }

  footer.page {
    flex-wrap: wrap;
    padding-block: 6px;
    border-top: 1px solid var(--rule);
    border-radius: inherit;
    background: var(--paper);
  }

  footer.page p {
    width: 100%;
  }

  footer.page button {
    flex: auto;
  }

  progress {
    display: block;
    width: 100%;
    margin-top: 0.3em;
    accent-color: var(--accent);
  }
`;
