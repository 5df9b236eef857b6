/** The portal's own script: the record and backup elements, and the date for the daily game. */

import 'farkle-board/portal';

const today = new Date();
const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()]
  .map((part) => `${part}`.padStart(2, '0'))
  .join('-');

// This script runs before the board's, so the board starts with its seed in place.
document.querySelector('#daily-board')?.setAttribute('seed', date);

const time = document.querySelector('time');
time?.setAttribute('datetime', date);
time?.replaceChildren(today.toLocaleDateString('en-GB', { dateStyle: 'full' }));

function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

for (const record of document.querySelectorAll('game-record')) {
  record.label = ({ variant, level }) => `${capitalised(variant)} against ${capitalised(level)}`;
}
