import { css } from 'lit';

/** The table on which a game is followed. */
export const gamePageStyles = css`
  .lid {
    grid-template: 'scores turn' auto 'felt felt' auto / minmax(0, 1fr) auto;
    border-start-end-radius: 0;
    font-size: 0.88em;
  }

  .felt {
    grid-area: felt;
    position: relative;
    margin: 4px 6px 6px;
    padding: 4px;
    border: 2px solid var(--line);
    border-radius: 0.7em;
    background: radial-gradient(at 50% 35%, var(--shine), #0000 55%, var(--tint)) var(--felt);
    color: var(--line);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: break-word;
  }

  .felt .again {
    margin-top: 0.4em;
  }

  .verdict {
    margin-bottom: 0.15em;
    color: var(--chalk);
    font: bold 1.25em/1.15 var(--paint);
  }

  .verdict::first-letter,
  .pad details button > span::first-letter {
    text-transform: uppercase;
  }

  .rolled {
    display: flex;
    justify-content: center;
    margin-top: 6px;
  }

  .rolled button {
    flex: 0 1 calc(var(--key) * 1.12);
    min-width: 0;
    display: grid;
    place-items: center;
    font-size: var(--key);
  }

  .rolled [data-kept] .face {
    outline: 3px solid var(--accent);
    box-shadow: 0 0 0.25em 0.06em var(--accent);
    translate: 0 -5px;
  }

  .rolled [data-left] .face {
    opacity: 0.6;
    scale: 0.82;
  }

  .pad {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    padding-block: 4px;
    outline: 0;
  }

  .pad h3 {
    margin: 0.2em 0.2em 0.1em;
    font: 600 0.95em/1.2 var(--farkle-font, system-ui, sans-serif);
  }

  /* In a very narrow box the keys shrink, rather than scroll. */
  .keys {
    margin: 0;
    padding: 0;
    overflow: visible;
  }

  .keys button {
    flex: 1 1 0;
    min-width: 0;
    height: var(--key);
    border-radius: 0.4em;
  }

  .keys .face {
    width: min(var(--key) * 0.86, 13cqi);
  }

  .kind p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    margin: 0 0.2em 2px;
    font-size: 0.82em;
    line-height: 1.1;
  }

  .slots {
    display: flex;
    flex: none;
    gap: 3px;
  }

  .slots > * {
    width: 26px;
    min-width: 0;
    height: 26px;
    min-height: 0;
    border-radius: 20%;
  }

  .slots i {
    border: 1.5px dashed var(--accent);
  }

  .slots .face {
    width: 100%;
  }

  .kind[data-done] .keys button:not([aria-pressed='true']) {
    opacity: 0.4;
  }

  .keys [aria-pressed='true'] {
    background-color: var(--accent);
  }

  .ends {
    display: flex;
    gap: 4px;
    margin-inline: 2px;
  }

  .ends button,
  .again,
  .pad details button {
    padding: 0.2em 0.7em;
    border-radius: calc(var(--radius) * 0.55);
    background: var(--veil);
  }

  .ends button {
    flex: 1;
    min-height: 3em;
    font: bold 1.1em/1.1 var(--paint);
  }

  .ends .farkle {
    background: var(--danger);
    color: #fff;
  }

  .ends .total {
    flex: 1.7;
  }

  .total small {
    display: block;
    font: 0.65em var(--farkle-font, system-ui, sans-serif);
  }

  .total[aria-disabled='false'],
  .again {
    background: var(--accent);
    color: var(--accent-text);
    font-weight: bold;
  }

  .pad summary {
    padding-inline: 0.2em;
    font-size: 0.9em;
    font-weight: normal;
  }

  .pad details button {
    display: grid;
    gap: 3px;
    padding-block: 0.4em;
    width: 100%;
    margin-bottom: 4px;
    font-size: 0.9em;
    text-align: start;
  }

  .kept-dice {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .kept-dice .face {
    width: 1.9em;
  }

  .kept-dice b {
    margin-inline-start: auto;
  }

  .bar {
    align-items: center;
    justify-content: space-between;
    margin: 0 -6px -6px;
    padding: 0 10px 2px 6px;
    border-top: 1px solid var(--veil);
    border-radius: 0 0 var(--radius) var(--radius);
    background: linear-gradient(var(--tint) 0 0) var(--frame);
  }

  .bar button {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-inline: 0.6em;
  }

  .bar [aria-disabled='true'] {
    opacity: 0.5;
  }

  .bar .icon {
    width: 22px;
  }

  .bar p {
    line-height: 1.15;
    text-align: end;
  }

  .bar p b {
    color: var(--accent);
    font-size: 1.1em;
  }

  .bar p small {
    display: block;
    font-size: 0.72em;
  }

  /* In a low window, the name of a die that is alone stands beside its keys. */
  @media (max-height: 620px) {
    @container (min-width: 20em) {
      .kind[data-alone] {
        display: grid;
        grid-template-columns: minmax(0, 1fr) minmax(264px, 75%);
      }

      .kind[data-alone] p {
        margin: 0;
        font-size: min(0.82em, 3.1cqi);
        overflow-wrap: anywhere;
      }
    }

    .board {
      --key: 44px;
    }
  }

  /* On its side, a phone has the advice and the keys side by side. */
  @media (max-height: 620px) and (min-width: 560px) {
    .advisor[data-game] {
      max-width: var(--farkle-max-width, 56em);
    }

    [data-game] .board {
      display: grid;
      grid-template: auto auto 1fr / minmax(0, 1fr) minmax(0, max(330px, 54%));
      column-gap: 8px;
    }

    [data-game] [role='tabpanel'] {
      display: contents;
    }

    [data-game] .pad {
      grid-area: 1 / 2 / 5;
      align-content: start;
    }

    [data-game] .bar {
      position: static;
      align-self: start;
      margin: 0;
      border: 0;
      background: none;
    }
  }
`;
