/** What happened and what to do next: for the status line, and for the live region. */

import { eventOf, takenOverIn, turnEndOf } from '../../game/events.js';
import { listedPlaces } from '../../game/position.js';
import { facesAt } from '../../game/scoring.js';
import { hintText } from '../../words/advice-text.js';
import { keepName } from '../../words/keep-name.js';
import { sentences } from '../../words/translator.js';
import { choicesOf } from '../session/choices.js';
import { isPersonsSeat } from '../session/deciders.js';
import { isPerson } from '../session/match.js';
import { type Change, settingsOf } from '../session/state.js';
import { tipFor } from '../session/tips.js';
import { addedByBank } from './buttons.js';
import type { View } from './context.js';
import { beforeLanding } from './scene.js';

export function objection({ state, words }: View): string {
  const text = state.objection ? words.t(...state.objection) : '';
  return /\P{STerm}$/u.test(text) ? words.t('asSentence', { text }) : text;
}

/** The answer to an offer, from when it is given until the roll that follows has been seen. */
export function answerText({ match, narrator, words }: View): string {
  const { game, takesOver, plan } = match;
  const taking = eventOf(game, 'takeOver');
  if (game.offer && plan && !takesOver) return words.t('rollsAfresh', narrator.about(game.turn));
  const points = (takesOver ? game.offer : taking)?.points;
  return points
    ? words.t('takesOver', { ...narrator.about(taking?.seat ?? game.turn), points })
    : '';
}

function tipOf({ state, match, words }: View): string {
  const tip = settingsOf(state).tips === 'on' && tipFor(match, state.tips);
  return tip ? words.t(tip) : '';
}

/** What a person can do with the selection. A Bank that would take more says what. */
function choiceText(view: View, tip: string): string {
  const { t } = view.words;
  const { bank, loses, position, isOnTarget } = choicesOf(view.match);
  if (isOnTarget) return t('onTarget');
  if (!bank || loses) return tip || t('rollOn');
  const added = addedByBank(view, bank);
  if (!added.length) return tip || t('rollOrBank');
  return sentences(
    t('bankAdds', { dice: keepName(added, position.rules, view.words, position.openSet) }),
    tip,
  );
}

function situation(view: View, withHint = true): string {
  const { match, narrator, words } = view;
  const { t } = words;
  const { roll, turn, events, openSet } = match.game;
  const end = turnEndOf(match.game);
  const tip = tipOf(view);
  const { keep, hinted, position } = choicesOf(match);
  const chase = narrator.chase(keep?.points);
  if (withHint && hinted && match.hint) {
    // A hint clears a selection that it contradicts, and then says what is wrong with it.
    const earlier = (!keep && match.earlier.at(-1)) || [];
    const cleared = facesAt(position.dice, earlier).sort();
    const places = listedPlaces(position, { keep: cleared, places: earlier });
    return hintText(match.hint, position, words, cleared, chase, places);
  }
  if (!roll) {
    const next = match.plan ? answerText(view) : narrator.outlook();
    const leave = eventOf(match.game, 'leave');
    const news = end
      ? narrator.turnEnd(end, match.openSet)
      : leave && t('leaves', narrator.about(leave.seat));
    return sentences(news, next, tip);
  }
  const who = narrator.about(turn);
  if (keep) {
    return sentences(
      t('keeps', {
        ...who,
        dice: keepName(keep.dice, position.rules, words, openSet),
        points: keep.points,
      }),
      keep.dice.length === roll.length && t('hotDice'),
      isPerson(match) && choiceText(view, tip),
      chase,
    );
  }
  return sentences(
    events.some((event) => event.type === 'keep' && event.hotDice) && t('hotDice'),
    answerText(view),
    t('rolled', { ...who, dice: words.faces(roll) }),
    tip ||
      (roll.includes(openSet[0]) && narrator.openSet(openSet)) ||
      (isPerson(match) && t('choose')),
    chase,
  );
}

/** Whether the status line has a hint or a tip in it. */
export function isAdvising(view: View): boolean {
  return view.state.phase !== 'tumbling' && !!(choicesOf(view.match).hinted || tipOf(view));
}

export function statusOf(view: View): string {
  const { state, match, narrator, words } = view;
  const { game } = match;
  const rolled = game.events.find((event) => event.type === 'roll');
  if (state.phase === 'tumbling' && rolled) {
    const chase = narrator.chase(0, beforeLanding(game));
    return sentences(answerText(view), words.t('rolling', narrator.about(rolled.seat)), chase);
  }
  const chase = narrator.chase(choicesOf(match).keep?.points);
  if (state.isSlow) {
    return sentences(words.t(state.progress === undefined ? 'loading' : 'solving'), chase);
  }
  // A hint or a tip leaves no room for an objection beside it.
  const hasRoom = !state.objection || !isAdvising(view);
  return sentences(objection(view), hasRoom ? situation(view) : chase);
}

/** What the live region says: each step of a person's turn, and a computer's in one piece. */
export function announcementOf(view: View, change: Change): string {
  const { match, narrator, words } = view;
  const { t } = words;
  const { game } = match;
  const end = turnEndOf(game);
  if (change.type === 'objection') return objection(view);
  if (change.type === 'request') return '';
  if (change.type === 'askAgain') return t('askedAgain');
  // A person elsewhere takes their time, so each step of theirs is told as it comes.
  const isInOnePiece = (seat: number): boolean => !isPersonsSeat(game.setup, seat);
  if (isInOnePiece(game.turn) && !match.isThrowing && (game.roll || match.plan)) return '';
  if (change.type === 'select') return situation(view, false);
  if (change.type !== 'play' || !end) return situation(view);
  const who = narrator.about(end.seat);
  const keeps = words.list(end.kept.map((keep) => words.faces(keep.dice)));
  const taken = takenOverIn(game);
  const isUntold = isInOnePiece(end.seat) || eventOf(game, 'takeOver');
  return sentences(
    isUntold && taken && t('takesOver', { ...who, points: taken }),
    isInOnePiece(end.seat) && keeps && t('summary', { ...who, dice: keeps }),
    end.type === 'farkle' &&
      end.roll.length &&
      t('rolled', { ...who, dice: words.faces(end.roll) }),
    narrator.turnEnd(end, match.openSet),
    t('total', { points: game.scores[end.seat] }),
    narrator.outlook(),
    tipOf(view),
  );
}

/** The live region holds this many lines, so that a quick run of them is read in full. */
const LINES_KEPT = 8;

/** Adds a line to the live region. */
export function announce(root: ParentNode, text: string): void {
  const region = root.querySelector('.live');
  if (!region || !text) return;
  region.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (region.children.length > LINES_KEPT) region.firstElementChild?.remove();
}
