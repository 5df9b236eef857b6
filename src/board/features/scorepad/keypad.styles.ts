import { css } from 'lit';
import { keyStyles } from '../../ui/keys.styles.js';

/** The keypad: keys of the dice's ivory, under a slate that shows what has been entered. */
export const keypadStyles = css`
  ${keyStyles}

  [data-pad] button.die[aria-pressed='false'] {
    display: none;
  }

  .keypad {
    grid-area: keypad;
    display: grid;
    grid-auto-rows: var(--key);
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  .scorepad :is(.keypad, .page, .stage) .icon {
    display: block;
    width: 22px;
    margin: auto;
  }

  .keys .in-words {
    font-size: min(0.6em, 11px);
    white-space: nowrap;
  }

  .readout,
  .modes {
    display: flex;
  }

  .readout,
  .modes {
    border-radius: calc(var(--radius) * 0.55);
  }

  .readout {
    background: linear-gradient(var(--tint) 0 0) var(--felt);
    box-shadow: inset 0 2px 6px var(--shade);
  }

  .modes {
    background: linear-gradient(var(--veil) 0 0) var(--frame);
  }

  .modes button {
    padding: 0 2px;
    font-size: min(0.62em, 11px);
  }

  .modes [aria-pressed='true'] {
    background: var(--veil);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .scorepad .keypad .modes .icon {
    margin-bottom: 2px;
  }

  .keypad .readout [aria-disabled='true'] {
    opacity: 0.45;
  }

  .display {
    flex: 1;
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 2px;
    min-width: 0;
    padding-inline-start: 4px;
    overflow: hidden;
  }

  .display.chalk {
    flex-direction: column;
    align-items: end;
    justify-content: center;
    gap: 0;
    line-height: 1;
  }

  .display.chalk b {
    font-size: calc(var(--key) * 0.56);
  }

  .display small {
    font-size: calc(var(--key) * 0.24);
  }

  .display.chalk[data-empty] b {
    font-weight: normal;
  }

  .display i {
    flex: 0 1 calc(var(--key) * 0.55);
    display: grid;
    min-width: 0;
    aspect-ratio: 1;
    border-radius: 20%;
  }

  .display i[data-empty] {
    border: 1.5px dashed;
    opacity: 0.7;
  }

  .display .face {
    width: 100%;
  }

  .keys span:not(.face) {
    display: flex;
    align-items: center;
    gap: 1px;
    font-size: 0.68em;
    white-space: nowrap;
  }

  .keys small {
    margin-top: 2px;
    font: 0.52em/1 var(--farkle-font, system-ui, sans-serif);
  }

  .keys span .face {
    width: calc(var(--key) * 0.44);
    box-shadow: 0 0 0 1px;
  }

  .keypad .choosing {
    grid-area: auto;
  }

  .choosing .hint small {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .tray .choosing .hint {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    font-size: 0.8em;
  }

  .tray .choosing .hint svg {
    flex: none;
    margin: 0;
  }

  .scorepad .moves {
    font-size: min(1em, var(--key) * 0.33);
  }

  .choosing .roll,
  .scorepad .farkle + .banks {
    flex-grow: 1.7;
  }

  .scorepad .moves .farkle[aria-disabled='false'] {
    background: linear-gradient(var(--shine), var(--tint)) var(--danger);
    color: #fff;
  }

  .farkle b {
    font-family: var(--paint);
  }

  .result {
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0;
    padding: 0 0.7em 0.3em;
    border-radius: calc(var(--radius) * 0.55);
    background: radial-gradient(at 50% 0, var(--shine), var(--tint)) var(--felt);
    box-shadow: inset 0 2px 6px var(--shade);
    --rule: var(--veil);
    --edge: var(--line);
    --ink: var(--chalk);
  }

  .victor {
    overflow: hidden;
    padding-top: 0.2em;
    color: var(--line);
    font: bold calc(var(--key) * 0.52) / 1.25 var(--paint);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .result .figures {
    overflow: auto;
    font-size: calc(var(--key) * 0.3);
    line-height: 1.15;
  }

  .result :is(th, td) {
    padding-block: 0.12em;
  }
`;
