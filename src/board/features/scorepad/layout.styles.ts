import { css } from 'lit';

/** Where the scorepad's parts go in a box of any shape. Only the sheet stretches. */
export const layoutStyles = css`
  .scorepad {
    --key: clamp(44px, 7.6cqb, 58px);
    --gap: clamp(3px, 0.8cqb, 7px);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .scorepad .lid {
    grid-area: auto;
    grid-template:
      'scores turn' auto 'stage stage' minmax(0, 1fr) / minmax(0, 1fr)
      auto;
    margin: 0;
    font-size: clamp(0.85em, 2.7cqb, 1.1em);
  }

  .scorepad .lid .scores {
    grid-column: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.15em;
    padding-inline-end: 0;
  }

  .scorepad .lid:not([data-several]) {
    --figure: 1.45em;
  }

  .scorepad .scores li {
    display: block;
  }

  .scorepad .lid .turn {
    grid-area: turn;
    width: 5.6em;
    padding-block: 0.55em 0;
    padding-inline: 0 0.6em;
    font-size: 0.85em;
    text-align: end;
  }

  .scorepad .tray {
    --status: clamp(0.8em, 2.5cqb, 1.05em);
    grid-area: auto;
    grid-template:
      'line' clamp(2.6em, 7.5cqb, 3.6em) 'keypad' calc(3 * var(--key) + 2 * var(--gap))
      'moves' calc(var(--key) + 4px) 'tools' auto / minmax(0, 1fr);
    gap: var(--gap) 0;
    padding: 0;
  }

  .scorepad :is(.line, .moves) {
    flex-direction: row;
    padding: 0;
  }

  .scorepad .line {
    align-items: center;
    margin-bottom: calc(-1 * var(--gap));
  }

  .scorepad .tools {
    flex-wrap: nowrap;
    margin-top: calc(-1 * var(--gap));
    padding-inline: 0;
  }

  .scorepad .tools button {
    flex: auto;
    min-width: 44px;
    font-size: min(0.7em, 3.5cqi);
  }

  .scorepad .tools b {
    display: block;
  }

  .set-up.scorepad .lid {
    display: block;
  }

  .set-up .notices {
    inset: auto 6px 6px;
    --status: 0.9em;
    --notice-height: 0;
  }

  .set-up.scorepad .tray {
    grid-template: 'tools moves' calc(var(--key) + 4px) / auto minmax(0, 1fr);
    gap: 6px;
    padding-top: 6px;
  }

  .set-up.scorepad .tools {
    gap: 6px;
    margin: 0;
  }

  .scorepad .line .redo {
    flex: none;
    align-self: end;
    margin-bottom: var(--gap);
    font-size: min(0.7em, 12px);
    line-height: 1.1;
  }

  .scorepad .redo b {
    display: block;
    font: inherit;
  }

  .scorepad .players {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding-inline: 0.7em;
    outline-offset: -3px;
    font-size: min(0.9em, 16px);
  }

  .scorepad:not([data-sheet]) .leader {
    display: none;
  }

  /* The sheet has the names and totals, and the keypad the turn's points. Only the aim stays in chalk. */
  @container board (min-height: 27.001em) or (min-width: 33.401em) {
    .scorepad[data-sheet] :is(.scores, .turn > span, .turn > b) {
      display: none;
    }

    .scorepad[data-sheet] .lid .turn {
      grid-area: stage;
      place-self: start stretch;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: center;
      width: auto;
      height: 44px;
      margin-inline-end: 150px;
      padding-block: 0;
      padding-inline: 0.7em 0;
      font-size: min(1.15em, 19px);
      text-align: start;
    }

    .scorepad[data-sheet] .turn > * {
      overflow-x: clip;
      text-overflow: ellipsis;
    }

    .scorepad[data-sheet] .sheet {
      top: 44px;
    }
  }

  /* Low and narrow: the sheet is only in its dialog, and a roll borrows the keypad's room. */
  @container board (max-height: 27em) and (max-width: 33.4em) {
    .scorepad:not(.set-up) {
      --gap: 0px;
    }

    .scorepad:not(.set-up) :is(.sheet, .players, .lid .leader),
    [data-choosing] :is(.readout, .keys) {
      display: none;
    }

    /* Redo is taller than the status line here, and takes this corner of the lid. */
    .scorepad[data-redo] .turn {
      visibility: hidden;
    }

    .scorepad[data-choosing] [data-crowded] .scores li:not([part~='to-play']) {
      display: none;
    }

    .scorepad[data-choosing] .tray {
      grid-template-rows: 13cqb auto 44px auto;
    }

    .scorepad .lid {
      font-size: min(0.75em, 4.4cqi);
    }

    .scorepad .tray {
      --status: min(0.72em, 3.8cqb);
      grid-template-rows: 9cqb auto 44px auto;
    }

    .scorepad .result {
      height: 132px;
    }
  }

  /* Wide: the sheet beside the keypad. */
  @container board (min-width: 33.401em) and (min-aspect-ratio: 6/5) {
    .scorepad:not(.set-up) {
      --key: clamp(44px, 13cqb, 72px);
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(264px, 44cqi, 24em);
      column-gap: clamp(4px, 2cqi - 8px, 12px);
    }

    .scorepad:not(.set-up) .tray {
      --status: clamp(0.8em, 3.8cqb, 1.1em);
      grid-template-rows:
        minmax(0, 1fr) calc(3 * var(--key) + 2 * var(--gap)) calc(var(--key) + 4px)
        auto;
    }

    .scorepad .moves :is(.roll, .bank, .take-over) {
      font-size: min(1em, 2.4cqi);
    }

    .scorepad .lid {
      font-size: clamp(0.8em, 2.2cqi, 1.15em);
    }

    .scorepad .tools button {
      font-size: min(0.7em, 1.8cqi);
    }

    .set-up.scorepad .tools button {
      font-size: 0.7em;
    }
  }

  /* Smaller writing lets eight columns be in view at once. */
  @container board (min-width: 50em) {
    [data-crowded] .sheet {
      font-size: 0.85em;
    }
  }
`;
