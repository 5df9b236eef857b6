import { css } from 'lit';

/** Keys of the dice's ivory. Whoever uses them sets their height, as `--key`. */
export const keyStyles = css`
  /* More keys than fit scroll sideways. */
  .keys {
    display: flex;
    justify-content: space-between;
    margin: -4px;
    padding: 4px;
    overflow: auto hidden;
    scrollbar-width: thin;
  }

  .keys button {
    flex: 1 0 44px;
    display: grid;
    place-content: center;
    justify-items: center;
    border: solid #0000;
    border-width: 0 2px;
    background: linear-gradient(170deg, var(--shine) 55%, var(--tint) 170%) padding-box;
    background-color: var(--die);
    color: var(--pip);
    font: bold calc(var(--key) * 0.46) / 1 var(--paint);
  }

  .keys button:not([aria-disabled='true']) {
    box-shadow:
      inset 0 -3px 1px var(--tint),
      inset 0 0 0 1px #0003;
  }

  .keys button:not([aria-disabled='true']):active {
    translate: 0 2px;
  }

  .keys [aria-disabled='true'] {
    opacity: 0.4;
  }

  .keys .face {
    width: calc(var(--key) * 0.92);
    background: none;
    box-shadow: none;
  }

  .keys .sign {
    display: contents;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
