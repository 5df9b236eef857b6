import { css } from 'lit';

/** A button that shares, and what came of it. */
export const sharingStyles = css`
  .sharing button span {
    min-width: 0;
  }

  .sharing {
    min-width: 0;
    max-width: 100%;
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
  }

  .by-hand {
    flex-basis: 100%;
  }
`;
