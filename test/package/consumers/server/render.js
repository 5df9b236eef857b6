import 'farkle-board/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

console.log(renderToString(createElement('farkle-board', { level: 'expert' }, 'Farkle')));
