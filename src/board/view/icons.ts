/** The tools' icons, and the emblems at the seats. Each is a path in a square of 24. */

import { html, type TemplateResult } from 'lit';

const PATHS = {
  skip: 'M4 6l7 6-7 6zM13 6l7 6-7 6z',
  undo: 'M8 5 3.5 9.5 8 14M4 9.5h10a5 5 0 0 1 0 10H9',
  hint: 'M9.5 17.5v-3a6 6 0 1 1 5 0v3zM10 21h4',
  newGame: 'M12 8v8M8 12h8M8 4h8q4 0 4 4v8q0 4-4 4H8q-4 0-4-4V8q0-4 4-4',
  rules: 'M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',

  you: 'M12 3.5a4 4 0 1 0 .01 0M4.5 21q0-7 7.5-7t7.5 7z',
  // A seedling, a balloon, a star, a shield, an anchor and a crown.
  beginner: 'M12 21V12Q12 4 21 4q0 8-9 8m0 3q0-7-9-7 0 7 9 7',
  easy: 'M12 16Q6 14 6 8.5a6 6 0 0 1 12 0Q18 14 12 16q-2 2 0 3t-1 3',
  medium: 'M12 3l2.7 6.2 6.8.6-5.1 4.5 1.5 6.7L12 17.5 6.1 21l1.5-6.7L2.5 9.8l6.8-.6z',
  hard: 'M12 3q4 2.5 8 2.5Q21 17 12 21.5 3 17 4 5.5q4 0 8-2.5z',
  steady: 'M12 2.5a2.2 2.2 0 1 0 .01 0M12 7v14M8 10.5h8M4 14q1 7 8 7t8-7',
  expert: 'M5 19 3 6l5.5 5L12 4l3.5 7L21 6l-2 13z',
};

export type IconName = keyof typeof PATHS;

export function pathIcon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function icon(name: IconName): TemplateResult {
  return pathIcon(PATHS[name]);
}
