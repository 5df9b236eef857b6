/** The door through which other programs ask for the board's sentences. */

import { checkPosition } from '../game/check-position.js';
import { checkDice, checkInteger, checkObject } from '../game/checks.js';
import { type FarkleError, refuse } from '../game/errors.js';
import { type Action, checkGame, type Game, type GameState } from '../game/game.js';
import {
  farkleRisk,
  type FullPosition,
  handLeft,
  legalMoves,
  type Position,
} from '../game/position.js';
import { step } from '../game/replay.js';
import { resolveRules } from '../game/resolve-rules.js';
import type { RulesInput } from '../game/rules.js';
import { MAX_SEATS } from '../game/setup.js';
import { rankMoves } from '../players/advice.js';
import { checkMove } from '../players/explain-move.js';
import { checkOptions, type Options } from '../players/options.js';
import type { StrategyCard } from '../players/strategy-card.js';
import { ratingOf } from '../review/grades.js';
import { hintText, moveText } from './advice-text.js';
import { whyBestText } from './best-move-text.js';
import { type CardText, cardText } from './card-text.js';
import { eventText } from './event-text.js';
import { howToPlaySteps } from './how-to-play.js';
import { keepName } from './keep-name.js';
import { canonical, translatorFor } from './languages.js';
import { betterText, whyText } from './move-words.js';
import { Narrator } from './narration.js';
import { hintFor } from './reasons.js';
import { refusalText } from './refusal-text.js';
import { rulesSummary } from './rules-words.js';
import { scoringRows } from './scoring-rows.js';
import { sentences, type Translator } from './translator.js';

/** Some rules, as the board's Rules panel tells them. */
export interface RulesText {
  /** The nearest preset, and what differs from it: `Boxed game · Target: 5,000`. */
  name: string;
  /** How to play. */
  steps: string[];
  /** Each combination, with an example. */
  scoring: { name: string; dice: number[]; points: string }[];
}

/**
 * Sentences in one language. In a game, `you` is the seat that is spoken to. By default that is
 * the only person, if they have no name.
 */
export interface Words {
  /** The language that is really used: English where there is none for the tag. */
  readonly lang: string;
  /**
   * What the latest action brought about, a line for each event: `Hard keeps two 5s: 100.` With `since`,
   * an earlier state of the game, it is all that has happened after that, as over a call of `referee`.
   */
  events(game: Game, you?: number, since?: Game): string[];
  /** Whose task comes next, and what they still need in a last turn. Empty after the end. */
  next(game: Game, you?: number): string;
  /** What a seat is called: its name, its level, `You` or `Player 2`. */
  name(game: Game, seat: number, you?: number): string;
  /** `three 4s and a 1` */
  keep(dice: readonly number[], rules?: RulesInput): string;
  /** A legal move with what it banks or risks: `keep a 1, then roll (5 dice · 8% farkle)` */
  move(position: Position, move: Action, options?: Options): string;
  /** The best move and its reason, as the board's Hint gives them. Empty where there is no move. */
  hint(position: Position, options?: Options): Promise<string>;
  /** The better move and why it is better or, if `move` is the best, why that is. */
  reason(position: Position, move: Action, options?: Options): Promise<string>;
  /** Why the engine refused something. Anything but a `FarkleError` is thrown again. */
  error(error: unknown): string;
  /** How to play and score with so many seats, by default 2. */
  rules(rules?: RulesInput, seats?: number): RulesText;
  /** What `strategyCard` gave for these rules. */
  card(card: StrategyCard, rules?: RulesInput): CardText;
}

const CODE = 'invalid-argument';

function checkSeat(name: string, seat: unknown, { seats }: Game): number {
  return checkInteger(CODE, name, seat, [0, seats.length - 1]);
}

function narratorOf(
  game: Game,
  you: number | undefined,
  words: Translator,
  at: GameState = game,
): Narrator {
  checkGame(game);
  return new Narrator(
    at,
    words,
    you === undefined ? {} : { mySeats: [checkSeat('you', you, game)] },
  );
}

function statesAfter(since: Game, game: Game): GameState[] {
  [since, game].forEach(checkGame);
  const { length } = since.actions;
  if (since.id !== game.id || length > game.actions.length) {
    refuse(CODE, 'since', 'an earlier state of the same game', since.id);
  }
  let state: GameState = since;
  return game.actions.slice(length).map((action) => (state = step(state, action)));
}

function eventLines(
  game: Game,
  you: number | undefined,
  since: Game | undefined,
  words: Translator,
): string[] {
  return (since ? statesAfter(since, game) : [game]).flatMap((state) => {
    const narrator = narratorOf(game, you, words, state);
    return state.events.map((event) => eventText(event, state, narrator, words)).filter(Boolean);
  });
}

function nextText(game: Game, narrator: Narrator, words: Translator): string {
  if (game.winner !== null) return '';
  if (!game.roll) return narrator.outlook();
  const isPerson = !game.seats[game.turn].level;
  return sentences(narrator.openSet(game.openSet), isPerson && words.t('choose'), narrator.chase());
}

function choiceText(position: FullPosition, action: Action, words: Translator): string {
  const { t } = words;
  const move = checkMove(position, action);
  const outlook =
    move.action === 'bank'
      ? t('pointsAmount', { count: position.turnPoints + move.points })
      : t('rollOdds', {
          count: handLeft(position, move).diceLeft,
          odds: words.chance(farkleRisk(position, move), 0),
        });
  return t('moveOutlook', { move: moveText(move, words, position), outlook });
}

/** By its name, since the bundles for script tags each have a class of their own. */
function isFarkleError(error: unknown): error is FarkleError {
  return error instanceof Error && error.name === 'FarkleError';
}

function wordsOf(words: Translator): Words {
  return {
    lang: words.lang,
    events: (game, you, since) => eventLines(game, you, since, words),
    next: (game, you) => nextText(game, narratorOf(game, you, words), words),
    name: (game, seat, you) => narratorOf(game, you, words).name(checkSeat('seat', seat, game)),
    keep(dice, given) {
      const rules = resolveRules(given);
      return keepName(checkDice('dice', dice, [1, rules.dice], true), rules, words);
    },
    move: (given, move, options = {}) =>
      choiceText(checkPosition(given, checkOptions(options)), move, words),
    async hint(given, options = {}) {
      const position = checkPosition(given, checkOptions(options));
      if (!legalMoves(position).length) return '';
      return hintText(await hintFor(position, options), position, words);
    },
    async reason(given, action, options = {}) {
      const position = checkPosition(given, checkOptions(options));
      const move = checkMove(position, action);
      const ranked = await rankMoves(position, options);
      const pair = { position, best: ranked[0], other: ratingOf(ranked, move) };
      if (pair.other === pair.best) return whyBestText(position, ranked, words);
      return sentences(betterText(pair, words), whyText(pair, words));
    },
    error(error) {
      if (!isFarkleError(error)) throw error;
      return refusalText(error, words);
    },
    rules(given, seats = 2) {
      const rules = resolveRules(given);
      return {
        name: rulesSummary(rules, words),
        steps: howToPlaySteps(rules, checkInteger(CODE, 'seats', seats, [1, MAX_SEATS]), words),
        scoring: scoringRows(rules, words).map(([name, dice, points]) => ({ name, dice, points })),
      };
    },
    card(card, given) {
      const rules = resolveRules(given);
      const { bankAt, keeps, againstExpert } = checkObject(
        CODE,
        'card',
        card,
      ) as Partial<StrategyCard>;
      if (bankAt?.level?.length !== rules.dice || !Array.isArray(keeps) || !againstExpert) {
        refuse(CODE, 'card', 'what strategyCard gave for these rules', card);
      }
      return cardText(card, rules, words);
    },
  };
}

/** Loads the sentences for a language tag, such as `de` or `pt-BR`. */
export async function loadWords(language = 'en'): Promise<Words> {
  if (typeof language !== 'string' || !canonical(language, '')) {
    refuse(CODE, 'language', 'a language tag, such as "de" or "pt-BR"', language);
  }
  return wordsOf(await translatorFor(language));
}
