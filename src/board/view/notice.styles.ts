import { css } from 'lit';

/** A slip of paper over the status line. A long one grows upwards, over the edge of the lid. */
export const noticeStyles = css`
  .notices {
    position: absolute;
    z-index: 3;
    inset: auto 0 clamp(0px, 50% - 22px, 3px);
    display: grid;
    min-height: var(--notice-height, calc(100% - 6px));
    pointer-events: none;
  }

  /* It goes with the player's next press, so the shelf that it covers has nothing to press. */
  .remarks {
    --status: min(0.92em, 5cqi, 16px);
    position: absolute;
    z-index: 3;
    inset: auto 4px 0;
    max-width: 30em;
    max-height: max(44px, 35%);
    margin: auto;
    border-radius: 0.4em;
    overflow: hidden auto;
  }

  .notices[data-gives-way] {
    opacity: 0;
  }

  .notices[data-gives-way] button {
    visibility: hidden;
  }

  .notice {
    --focus: currentColor;
    display: flex;
    align-items: center;
    padding-inline-start: 0.7em;
    border-radius: 0.5em;
    background: var(--chalk);
    color: var(--frame);
    font-size: calc(var(--status) * 0.88);
    line-height: 1.15;
    box-shadow: 0 2px 8px var(--shade);
  }

  :not([data-gives-way]) > .notice {
    pointer-events: auto;
  }

  .notices .notice {
    flex-wrap: var(--notice-wrap, nowrap);
  }

  .notice span {
    flex: 1 1 50%;
    padding-block: 0.25em;
  }

  .notice button {
    flex: none;
    font-size: 1.6em;
    outline-offset: -3px;
  }

  /* It stays in reach while a long remark scrolls. */
  .remarks button {
    position: sticky;
    top: 0;
    align-self: start;
  }

  .notice .action {
    flex: 0 1 auto;
    padding-inline: 0.4em;
    font-size: 1em;
    font-weight: bold;
    text-decoration: underline;
  }
`;
