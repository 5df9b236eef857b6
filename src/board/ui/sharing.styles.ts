import { css } from 'lit';

/** A button that shares, and what came of it. */
export const sharingStyles = css`
  .sharing {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.7em;
    margin: 0.6em 0;
  }

  .sharing > button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
  }

  .sharing > button svg {
    flex: none;
    width: min(1.2em, 24px);
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .by-hand {
    flex-basis: 100%;
  }
`;
