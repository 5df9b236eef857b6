import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Game } from './game.js';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Game />
  </StrictMode>,
);
