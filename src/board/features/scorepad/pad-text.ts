/** What the scorepad says: in the status line, in the live region, and of each entry. */

import { turnEndOf } from '../../../game/events.js';
import type { Game } from '../../../game/game.js';
import { Narrator, SIGNED, tableNews } from '../../../words/narration.js';
import { sentences, type Translator } from '../../../words/translator.js';
import { choicesOf } from '../../session/choices.js';
import { isOver, isPerson, leadOver, type Match, needsDice } from '../../session/match.js';
import type { Change } from '../../session/state.js';
import type { View } from '../../view/context.js';
import { announcementOf, answerText, objection, statusOf } from '../../view/status.js';
import { type Effect, lastTurnStart, movesLastTurn, type Proposal } from './corrections.js';
import type { Mode } from './entering.js';
import type { Entry } from './entries.js';
import type { UndoHistory } from './history.js';
import { scratchOf } from './scratch.js';

type Told = View & { history: UndoHistory };

/** What a game's latest action did, unless it only brought a roll. */
function latestIn({ game, openSet }: Match, words: Translator): string {
  const narrator = new Narrator(game, words);
  const end = turnEndOf(game);
  return end ? narrator.turnEnd(end, openSet) : tableNews(game, narrator, words);
}

function isCorrection(from: Match, to: Match): boolean {
  return from.game !== to.game && leadOver(from.game, to.game) <= 0;
}

/** What Undo has just taken back, if it has. */
function takenBack({ match, words, history }: Told): string {
  const { t } = words;
  const { next, isTakenBack } = history;
  if (!next || !isTakenBack) return '';
  if (isCorrection(match, next)) return t('padCorrectionUndone');
  const { game } = next;
  if (game === match.game) return t('takenBack');
  const who = new Narrator(game, words).about(game.turn);
  const entry =
    latestIn(next, words) || (game.roll && t('rolled', { ...who, dice: words.faces(game.roll) }));
  return entry ? t('padTakenBack', { entry }) : t('takenBack');
}

/** An undo or a correction, which the game's own events do not tell of. */
function revision(view: Told): string {
  const { match, words } = view;
  const { previous } = view.history;
  const isFresh = !match.scratch && !match.isThrowing && !match.selected.length;
  const isCorrected = isFresh && previous && isCorrection(previous, match);
  return takenBack(view) || (isCorrected ? words.t('padCorrected') : '');
}

/** What the mover's first bank has to come to, while that is more than any other bank. */
export function openingDue({ setup: { rules }, opened, turn, winner }: Game): number {
  return winner === null && !opened[turn] && rules.opening > rules.minBank ? rules.opening : 0;
}

function prompt({ state, match, narrator, words }: Told, mode: Mode): string {
  const { t } = words;
  const { keep, position, dice } = choicesOf(match);
  const who = narrator.about(match.game.turn);
  const next = isPerson(match)
    ? !match.game.roll && !match.takesOver && t('toRoll', who)
    : t('throwFor', who);
  const chase = narrator.chase(keep?.points ?? (match.takesOver ? position.offer?.points : 0));
  const points = !chase && !state.objection && openingDue(match.game);
  const opening = !!points && t('padOpening', { points });
  // The keypad shows a place for each die, so that sentence can give way to the points needed.
  const how = mode === 'dice' ? !(chase && next) && t('tapIn', { count: dice }) : opening;
  // The points needed say whose turn it is.
  return sentences(
    chase,
    !(chase && isPerson(match)) && next,
    (mode === 'dice' && !chase && narrator.noOffer()) || how,
  );
}

export function padStatus(view: Told, mode: Mode): string {
  const { match, narrator, words } = view;
  const news = objection(view) || revision(view);
  if (needsDice(match)) {
    const answer = match.game.offer && answerText(view);
    return sentences(news || answer || latestIn(match, words), prompt(view, mode));
  }
  if (view.state.objection || !news) return statusOf(view);
  return sentences(news, match.game.roll ? statusOf(view) : narrator.outlook());
}

export function padAnnouncement(view: Told, change: Change, mode: Mode): string {
  const { match, words } = view;
  const { t } = words;
  const { draft, tapped } = scratchOf(match);
  if (change.type === 'tap') {
    const entered = draft ? words.number(draft.points) : words.faces(tapped);
    return entered ? t('tapped', { dice: entered }) : t('takenBack');
  }
  if (change.type === 'play' && turnEndOf(match.game)) {
    const asksForDice = mode === 'dice' && needsDice(match);
    return sentences(
      announcementOf(view, change),
      asksForDice && t('tapIn', { count: choicesOf(match).dice }),
    );
  }
  const isOwn =
    change.type === 'revise' || change.type === 'takeBack' || needsDice(match) || isOver(match);
  return isOwn && change.type !== 'objection'
    ? padStatus(view, mode)
    : announcementOf(view, change);
}

/** An entry in a word or a number. */
export function entryMark({ kind, points }: Entry, words: Translator): string {
  const { t } = words;
  const change = words.number(points, SIGNED);
  const marks = {
    bank: change,
    farkle: sentences(t('enterFarkle'), !!points && change),
    instantWin: t('instantWin'),
    open: t('padOpenTurn'),
    join: t('padJoined'),
    return: t('padReturned'),
    leave: t('padLeft'),
    adjust: t('padAdjustment', { change }),
  };
  return marks[kind];
}

/** Such as `Ann, round 3`. */
export function entryPlace(
  { seat, round }: Pick<Entry, 'seat' | 'round'>,
  narrator: Narrator,
  { t }: Translator,
): string {
  return t('padPlace', { name: narrator.about(seat).name, number: round + 1 });
}

const FATES = {
  dropped: 'padDropped',
  scoreless: 'padScoreless',
  asTotal: 'padAsTotal',
  moved: 'padMoved',
} as const;

/** All that follows from a correction, a sentence each. */
export function consequenceTexts(
  before: Game,
  { game, effects }: Proposal,
  words: Translator,
): string[] {
  const { t } = words;
  const [old, now] = [before, game].map((one) => new Narrator(one, words));
  const effectText = (effect: Effect): string => {
    if (effect.fate === 'missed') return t('padMissed', { place: entryPlace(effect, now, words) });
    return t(FATES[effect.fate], {
      place: entryPlace(effect.entry, old, words),
      entry: entryMark(effect.entry, words),
      name: 'seat' in effect && now.about(effect.seat).name,
    });
  };
  const start = lastTurnStart(game);
  const lastTurn = start
    ? t('padLastTurnAt', { place: entryPlace(start, now, words) })
    : t('padNoLastTurn');
  const ending = game.winner === null ? t('padGoesOn') : t('wins', now.about(game.winner));
  return [
    ...(game.winner === before.winner ? [] : [ending]),
    ...(movesLastTurn(before, game) ? [lastTurn] : []),
    ...effects.map(effectText),
  ];
}
