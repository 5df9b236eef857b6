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
      'note note' auto 'scores turn' auto 'stage stage' minmax(0, 1fr) / minmax(0, 1fr)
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
    font-size: min(0.7em, 3.1cqi);
  }

  .scorepad .tools b {
    display: block;
  }

  .set-up.scorepad .lid {
    display: block;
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

  /* The rules are a tab of Settings too, and New game is also among the players. */
  @container board (max-width: 26em) {
    .scorepad:not(.set-up) .tools .rules {
      display: none;
    }
  }

  @container board (max-width: 20em) {
    .scorepad .tools .new-game {
      display: none;
    }
  }

  /* Low and narrow: the sheet is only in its dialog, and a roll borrows the keypad's room. */
  @container board (max-height: 27em) and (max-width: 33.4em) {
    .scorepad:not(.set-up) {
      --gap: 0px;
    }

    .scorepad:not(.set-up) .sheet,
    [data-choosing] :is(.readout, .keys) {
      display: none;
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

  @container board (min-width: 33.401em) and (min-aspect-ratio: 6/5) and (max-width: 53em) {
    .scorepad:not(.set-up) .tools .rules {
      display: none;
    }
  }

  @container board (min-width: 33.401em) and (min-aspect-ratio: 6/5) and (max-width: 44em) {
    .scorepad .tools .new-game {
      display: none;
    }
  }
`;
