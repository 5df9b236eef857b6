/** Every message in English. The board takes only its type from here, and each part when it is needed. */

import { ADVISOR_ENGLISH } from './advisor.js';
import { CARD_ENGLISH } from './card.js';
import { COACH_ENGLISH } from './coach.js';
import { CORE_ENGLISH } from './core.js';
import { CUPS_ENGLISH } from './cups.js';
import { DAILY_ENGLISH } from './daily.js';
import { HOW_TO_PLAY_ENGLISH } from './how-to-play.js';
import { NEW_GAME_ENGLISH } from './new-game.js';
import { PANELS_ENGLISH } from './panels.js';
import { PRACTICE_ENGLISH } from './practice.js';
import { REASONS_ENGLISH } from './reasons.js';
import { REVIEW_ENGLISH } from './review.js';
import { ROOMS_ENGLISH } from './rooms.js';
import { SCOREPAD_ENGLISH } from './scorepad.js';
import { SHARED_ENGLISH } from './shared.js';
import { STATISTICS_ENGLISH } from './statistics.js';

export const ENGLISH = {
  ...ADVISOR_ENGLISH,
  ...CARD_ENGLISH,
  ...COACH_ENGLISH,
  ...CORE_ENGLISH,
  ...CUPS_ENGLISH,
  ...DAILY_ENGLISH,
  ...HOW_TO_PLAY_ENGLISH,
  ...NEW_GAME_ENGLISH,
  ...PANELS_ENGLISH,
  ...PRACTICE_ENGLISH,
  ...REASONS_ENGLISH,
  ...REVIEW_ENGLISH,
  ...ROOMS_ENGLISH,
  ...SCOREPAD_ENGLISH,
  ...SHARED_ENGLISH,
  ...STATISTICS_ENGLISH,
};
