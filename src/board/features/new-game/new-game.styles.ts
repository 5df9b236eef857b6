import { css } from 'lit';

/** The tiles that a game is chosen with, and the bar that keeps Start in view. */
export const newGameStyles = css`
  .choosing fieldset {
    margin-top: 0.6em;
  }

  .choosing legend {
    margin-bottom: 0.2em;
  }

  .page.choosing {
    padding-top: 0;
  }

  .picks {
    display: grid;
    grid-template-columns: repeat(
      auto-fit,
      minmax(min(max(var(--tile, 7em), var(--share, 34%)), 100%), 1fr)
    );
    gap: 0.4em;
  }

  .picks.levels {
    --tile: 4.8em;
    --share: 26%;
  }

  .page .picks > :is(label, button):not(.quiet) {
    position: relative;
    display: grid;
    justify-items: center;
    align-content: center;
    gap: 0.1em;
    min-height: 44px;
    padding: 0.45em 0.15em;
    border: 1px solid var(--rule);
    border-radius: 0.6em;
    background: var(--wash);
    line-height: 1.15;
    text-align: center;
    cursor: pointer;
  }

  .picks:not(.levels) > :nth-child(3):last-child {
    grid-column: 1 / -1;
  }

  .picks b {
    max-width: 100%;
    font-size: 0.88em;
    font-weight: 600;
  }

  .picks .icon {
    width: min(1.7em, 36px);
  }

  /* The whole tile is its radio button. */
  .picks input {
    position: absolute;
    inset: -1px;
    width: auto;
    height: auto;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  .page .picks > label[data-chosen]:not(.quiet) {
    background: var(--felt);
    color: var(--line);
    outline: 1px solid;
    outline-offset: -4px;
  }

  .picks label:not([data-chosen]) :disabled ~ * {
    opacity: 0.45;
  }

  .page .level-notes {
    display: grid;
    margin: 0.4em 0 0;
    font-size: 0.88em;
  }

  .level-notes span {
    grid-area: 1 / 1;
    min-width: 0;
  }

  .level-notes span:not([id]) {
    visibility: hidden;
  }

  .table-fold {
    border-bottom: 1px solid var(--rule);
  }

  .table-fold[open] {
    padding-bottom: 0.8em;
  }

  .table-fold fieldset:first-of-type {
    margin-top: 0;
  }

  .page button.onward.onward {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    width: 100%;
    padding-inline: 0;
    border-width: 0 0 1px;
    border-color: var(--rule);
    border-radius: 0;
    background: none;
    text-align: start;
  }

  .onward::after {
    content: '';
    flex: none;
    width: 0.5em;
    height: 0.5em;
    margin-inline-end: 0.4em;
    border: solid;
    border-width: 2px 2px 0 0;
    rotate: calc(var(--onwards, 90deg) - 45deg);
  }

  .page.choosing > div > h3:first-child {
    margin-top: 1em;
    outline: 0;
  }

  .page.start-bar {
    display: flex;
    flex: none;
    gap: 6px;
    padding-block: 5px;
    border-top: 1px solid var(--rule);
    background: var(--wash);
    overflow: visible;
  }

  .page.start-bar button {
    flex: auto;
    font-size: min(1em, 6vw);
    white-space: nowrap;
  }

  .page.start-bar .primary {
    flex-grow: 3;
    font: small-caps bold min(1.25em, 6.5vw) / 1.2 var(--paint);
  }

  @media (forced-colors: active) {
    .page .picks > label[data-chosen]:not(.quiet) {
      outline-width: 4px;
    }
  }
`;
