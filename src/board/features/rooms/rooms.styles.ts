import { css } from 'lit';

/** The room's panel, and its marks on the lid. */
export const roomStyles = css`
  .room .row {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5em;
    margin: 0.5em 0;
  }

  .room .row > * {
    flex: 1 1 auto;
    margin: 0;
  }

  .room .row > :is(.field, select) {
    flex: 9 1 8em;
    width: 0;
  }

  footer.room {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.4em 0.5em;
    padding-block: 0.1em 0.5em;
    border-top: 1px solid var(--rule);
  }

  footer.room[data-empty] {
    padding: 0;
    border: 0;
  }

  .room-body {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;
  }

  /* In a short window the buttons scroll with the page, which they would leave no room. */
  @media (max-height: 21em) {
    .room-body {
      overflow: auto;
    }

    .room-body .page {
      flex: 1 0 auto;
      overscroll-behavior: auto;
    }
  }

  footer.room button {
    flex: 1 1 7em;
    padding-inline: 0.5em;
    line-height: 1.15;
  }

  footer.room .error {
    width: 100%;
  }

  footer.room .error:empty {
    margin: 0;
  }

  .room .visit {
    display: block;
    width: 100%;
    margin-bottom: 0.4em;
    text-align: start;
  }

  .page.room .visit[data-due] {
    border-inline-start: 6px solid var(--accent);
  }

  .room-choices {
    margin-top: 1em;
  }

  .room-choices .choices[data-name='pace'] {
    --column: 14em;
  }

  .page.room > h3:first-of-type {
    margin-top: 0.6em;
  }

  .visit small,
  .company small {
    display: block;
    font-weight: normal;
  }

  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4em 0.8em;
  }

  .invitation .sharing {
    flex: 1 1 8em;
    justify-content: center;
    max-width: 16em;
  }

  /* The line for “Copied.” is there beforehand, so that the button does not move. */
  .invitation :is(button, [role='status']) {
    flex-basis: 100%;
    text-align: center;
  }

  .invitation [role='status'] {
    min-height: 1.5em;
  }

  /* Dark on white in any theme, or cameras miss it. */
  .qr {
    width: min(150px, 42vw);
    border-radius: 0.5em;
    background: #fff;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }

  .page .company {
    padding: 0;
  }

  .page .company li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.6em;
    min-height: 48px;
    margin: 0;
    padding-block: 2px;
    border-bottom: 1px solid var(--rule);
    font-weight: 600;
    line-height: 1.2;
  }

  .company span {
    flex: 1 1 8em;
    min-width: 0;
  }

  .company details {
    width: 100%;
    font-weight: normal;
  }

  /* Here is a full dot, away a ring, and the computer a square: no colour needs telling apart. */
  .presence {
    flex: none;
    align-self: center;
    width: 0.6em;
    height: 0.6em;
    margin-inline-start: 0.3em;
    border: 1.5px solid;
    border-radius: 50%;
  }

  [data-presence='seatHere'] {
    background: #3fc06a;
  }

  :is([data-presence='computer'], [data-presence='seatStoodIn']) {
    border-radius: 20%;
    background: currentColor;
  }
`;
