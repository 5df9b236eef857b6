import 'farkle-board/react';
import { useState } from 'react';

export function Game() {
  const [dice, setDice] = useState<number[]>([]);
  return (
    <>
      <farkle-board
        level="expert"
        first-player="computer"
        seed="oak"
        rules={{ preset: 'standard' }}
        onfarkle-roll={(event) => setDice(event.detail.dice)}
      >
        Farkle, a dice game. It needs JavaScript.
      </farkle-board>
      <output>{dice.join(' ')}</output>
    </>
  );
}
