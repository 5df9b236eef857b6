import { css } from 'lit';

/** The odds of a die, and the list in which a cup is put together. */
export const cupStyles = css`
  .die-odds {
    --size: min(2em, 34px);
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 3px;
    max-width: 24em;
    margin: 0.35em 0 0.7em;
  }

  /* Each face stands in a glass that is full at a chance of two in three. */
  .die-odds > span {
    display: grid;
    justify-items: center;
    gap: 2px;
    padding: 5px 0 2px;
    border-radius: 0.4em;
    background: linear-gradient(
      0deg,
      color-mix(in srgb, var(--accent) 55%, transparent) calc(var(--chance) * 150%),
      var(--wash) 0
    );
  }

  .die-odds small {
    font-size: min(0.8em, 4.4vw);
    white-space: nowrap;
  }

  .die-odds [data-never] .face {
    opacity: 0.35;
  }

  .page ol.cup {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .cup-buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  .cup-buttons button {
    flex: auto;
  }

  .cup-fold {
    border-bottom: 1px solid var(--rule);
  }

  .cup-fold summary small {
    display: block;
    font-weight: normal;
  }
`;
