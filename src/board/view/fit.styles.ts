import { css } from 'lit';

/**
 * How the board fits: its height, and where its parts go in a box of any shape. Only the stage
 * stretches, so nothing moves in play. Limits are in em, and larger text counts as a smaller box.
 */
export const fitStyles = css`
  :host {
    display: block;
    width: 100%;
    /* Unlike auto, this is not stretched to the height of a neighbour in a row. */
    height: fit-content;
  }

  /* What the board asks for where a parent shrinks to fit. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 360px);
  }

  :host([hidden]) {
    display: none !important;
  }

  /* As tall as the host has made the element, or else as its strut. */
  .fit {
    /* Nothing of the page's text styles gets in. */
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    container-type: inline-size;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-width: var(--farkle-max-width, 900px);
    height: 100%;
    min-height: inherit;
    max-height: inherit;
    margin: auto;
  }

  /* The small viewport does not change as a phone's toolbars slide. 16 px is a page's margin. */
  .fit::before {
    content: '';
    height: max(
      var(--least, 11.5em + 136px),
      min(100svh - 16px, var(--ideal, max(176cqi, 34em)), 48em)
    );
    max-height: 100%;
  }

  @container (max-width: 16em) {
    .fit::before {
      --least: 13em + 200px;
    }
  }

  @container (min-width: 33em) {
    .fit::before {
      --least: 10em + 144px;
    }
  }

  @container (min-width: 42em) {
    .fit::before {
      --ideal: 62cqi;
    }
  }

  /* Out of the flow: a grid would lay a container out twice, and restyle all of it each time. */
  .board {
    position: absolute;
    inset: 0;
    container: board / size;
    padding: clamp(5px, 1.3cqi, 14px);
  }

  /* A puzzle is as tall as what it has to say, unless the host has set a height. */
  .fit[data-puzzle] {
    max-width: var(--farkle-max-width, 38em);
  }

  .fit[data-puzzle]::before {
    grid-area: 1 / 1;
    height: 18em;
  }

  [data-puzzle] .board {
    position: relative;
    display: grid;
    grid-area: 1 / 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container: none;
  }

  .table {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .lid {
    grid-template: 'scores turn' auto 'stage stage' minmax(0, 1fr) / minmax(0, 1fr) auto;
  }

  .tray {
    grid-template:
      'line' var(--line-height, 3.7em) 'moves' var(--moves-height, 3.6em)
      'tools' auto / minmax(0, 1fr);
  }

  @container board (max-width: 20em) {
    .tray {
      --line-height: 4.1em;
      --status: 0.82em;
    }

    .turn {
      font-size: 0.85em;
    }
  }

  /* Many names need the whole width, so the turn goes to a corner beside the circle. */
  @container board (min-height: 32em) and (max-aspect-ratio: 1) {
    [data-several] .scores {
      grid-column: 1 / 3;
      padding-inline-end: 0.45em;
    }

    [data-several] .turn {
      grid-area: stage;
      justify-self: end;
      align-self: start;
      display: grid;
      font-size: 0.8em;
    }

    /* The longest line goes where the corner is widest. */
    [data-several] .turn > small {
      order: -1;
    }

    [data-several] .loaded {
      --down: start;
      --ends: 0.7em 0;
      order: -2;
    }
  }

  @container board (max-height: 27em) {
    .tray {
      --line-height: 3.7em;
      --moves-height: 2.9em;
      --status: 0.78em;
    }

    .moves {
      font-size: 0.88em;
    }

    .lid {
      font-size: 0.85em;
    }

    /* The word that dice are loaded takes this line's room. */
    [data-loaded] .turn > :first-child {
      display: block;
      font-size: 0;
    }

    [data-crowded] .scores {
      gap: 0;
      font-size: 0.8em;
    }
  }

  @container board (max-width: 16em) {
    .tray {
      --line-height: 6.2em;
      --status: 0.72em;
    }

    .moves,
    .lid {
      font-size: min(1em, 6cqi);
    }
  }

  /* Wide: scores, circle and buttons side by side. */
  @container board (min-width: 32em) and (min-aspect-ratio: 6/5) {
    .table {
      --side: clamp(9.2em, 27cqi, 15em);
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--side);
    }

    .lid {
      grid-area: 1 / 1;
      grid-template:
        'scores stage' minmax(0, 1fr) 'turn stage' auto / minmax(0, min(19cqi, 10em))
        minmax(268px, 1fr);
      font-size: clamp(0.9em, min(2.2cqi, 3.8cqb), 1.2em);
    }

    .lid .scores {
      grid-template-columns: minmax(0, 1fr);
      gap: calc(2cqb - 5px);
    }

    .lid:not([data-several]) {
      --figure: 1.9em;
    }

    .lid .turn {
      --ends: 0 0.7em;
      --along: start;
      --sides: 1.15em 0;
      width: auto;
      padding-block: 0 0.5em;
      padding-inline: 0.85em 0;
      text-align: start;
    }

    [data-crowded] li {
      display: flex;
      gap: 0.3em;
      justify-content: space-between;
    }

    .tray {
      --notice-height: 0;
      --notice-wrap: wrap;
      grid-template: 'line' minmax(0, 1fr) 'moves' min(38cqb, 11em) 'tools' auto / minmax(0, 1fr);
      gap: 0.5em;
      padding-inline-start: min(1.3cqi, 14px);
    }

    .line,
    .moves {
      flex-direction: column;
      align-items: stretch;
      justify-content: center;
    }

    .tools {
      flex-wrap: wrap;
    }

    .tools button {
      flex-basis: min-content;
      min-width: max(44px, 26%);
    }

    /* Two and two, so that none is alone on a row. */
    .tools[data-count='4'] button {
      min-width: 34%;
    }
  }

  /* Wide and short: the status line runs along the bottom, under the lid too. */
  @container board (min-width: 32em) and (min-aspect-ratio: 6/5) and (max-height: 27em) {
    .lid {
      margin-bottom: max(44px, 11cqb);
    }

    .tray {
      --status: 0.88em;
      --notice-height: calc(100% - 6px);
      --notice-wrap: nowrap;
      grid-area: 1 / 1 / 2 / 3;
      grid-template: '. moves' minmax(0, 1fr) '. tools' auto 'line line' max(44px, 11cqb) / 1fr var(
          --side
        );
      gap: 0;
      padding: 0;
    }

    .line {
      flex-direction: row;
      align-items: center;
    }

    .moves,
    .tools {
      padding-inline-start: 6px;
    }
  }
`;
