import 'farkle-board/portal';
import 'farkle-board/react';

export const records = (
  <>
    <game-record game="farkle" label={(group) => group.variant} />
    <game-backup messages={{ copy: 'Copy' }} />
  </>
);
