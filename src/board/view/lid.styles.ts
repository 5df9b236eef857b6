import { css } from 'lit';

/** The wood, and the chalk on it. */
export const lidStyles = css`
  .lid {
    display: grid;
    position: relative;
    z-index: 1;
    overflow: hidden;
    border-radius: calc(var(--radius) * 0.6);
    background: radial-gradient(at 50% 35%, #0000 45%, var(--tint)) var(--wood);
  }

  .lid::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      inset 0 4px 12px var(--shade),
      inset 0 0 0 1px var(--shade);
    pointer-events: none;
  }

  .grain {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: calc(0.5 * var(--texture));
    /* A layer of its own, so that the noise is painted once. */
    will-change: opacity;
  }

  .chalk {
    position: relative;
    font-family: var(--farkle-chalk-font, 'Chalkboard SE', 'Segoe Print', casual, system-ui);
    line-height: 1.15;
    white-space: nowrap;
    text-shadow: 0 1px 2px var(--shade);
  }

  .chalk b {
    display: block;
    font-size: var(--figure, 1.45em);
  }

  .scores {
    grid-area: scores;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-content: start;
    gap: 0.15em;
    padding-top: 0.45em;
    padding-inline-start: 0.45em;
    list-style: none;
  }

  [data-several] .scores {
    --figure: 1.1em;
    font-size: min(0.85em, 4.2cqi);
  }

  [data-crowded] .scores {
    --figure: 1em;
  }

  /* Along its foot runs a stroke that grows towards the target. */
  .scores li {
    padding: 0.12em 0.3em calc(0.12em + 3px);
    border-radius: 0.35em;
    background: linear-gradient(
        var(--onwards, 90deg),
        var(--stroke, currentColor) var(--share),
        var(--veil) 0
      )
      50% calc(100% - 2px) / calc(100% - 0.6em) 2px no-repeat;
  }

  .scores [aria-current='true'] {
    --stroke: var(--accent);
    background-color: var(--tint);
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  .name {
    display: flex;
    gap: 0.15em;
    min-width: 0;
    height: 1.2em;
  }

  .name .icon {
    display: block;
    width: 1.05em;
    height: 100%;
    stroke-width: 2.2;
  }

  .emblem {
    flex: none;
    color: var(--accent);
  }

  /* Accents may stand above the line. */
  .name bdi {
    min-width: 0;
    overflow-x: clip;
    text-overflow: ellipsis;
  }

  .name i::after {
    content: attr(data-seat);
    font-size: 0.75em;
  }

  .turn {
    grid-area: turn;
    width: 5.6em;
    padding-block: 0.55em 0;
    padding-inline: 0 0.6em;
    text-align: end;
  }

  .turn > span {
    font-size: 0.85em;
  }

  .turn small {
    display: block;
    height: 1.2em;
    font-size: 0.74em;
  }

  .turn .loaded {
    display: block;
    height: 1.3em;
    font-size: 0.74em;
  }

  .loaded button {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: grid;
    place-content: var(--down, end) var(--along, end);
    padding-block: var(--ends, 0);
    padding-inline: var(--sides, 0 0.8em);
    border-radius: 0.5em;
    color: var(--accent);
    font-weight: bold;
    text-align: inherit;
    text-shadow: inherit;
  }

  [data-urgent] {
    font-weight: bold;
    text-decoration: underline 2px var(--accent);
  }

  [role='deletion'],
  [data-lost] .turn b {
    text-decoration: line-through 0.1em #f2705f;
  }
`;
