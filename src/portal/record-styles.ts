/** The layout of `<game-record>`. */

import { css } from 'lit';

export const recordStyles = css`
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .group {
    margin-bottom: 0.7em;
    padding-bottom: 0.7em;
    border-bottom: 1px solid var(--rule);
  }
  .heading,
  .foot {
    justify-content: space-between;
    column-gap: 1em;
  }
  .heading {
    row-gap: 0;
    margin-bottom: 0.3em;
  }
  .label {
    font-weight: 600;
  }
  .totals {
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
  }
  /* Reversed, a long record opens at its latest games. */
  .marks {
    display: flex;
    flex-direction: column-reverse;
    max-width: 26em;
  }
  .marks[tabindex] {
    max-height: 8em;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .marks svg {
    flex: none;
    width: 100%;
  }
  .legend {
    column-gap: 0.9em;
    font-size: 0.9em;
  }
  .legend li {
    gap: 0.25em;
  }
  .legend svg {
    width: 1.15em;
  }
  .none {
    padding: 0.9em;
    border: 1px dashed var(--edge);
    border-radius: 0.5em;
    text-align: center;
  }
  #question {
    flex-basis: 100%;
  }
`;
