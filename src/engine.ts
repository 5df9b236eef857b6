/**
 * The Farkle engine: no DOM, for Node, browsers and workers.
 *
 * @packageDocumentation
 */

export { act } from './game/act.js';
export { WILD } from './game/checks.js';
export type { Cup, Cups, Die } from './game/cup.js';
export { rollDice } from './game/dice.js';
export { type ErrorCode, type ErrorReason, type ErrorValues, FarkleError } from './game/errors.js';
export { createGame } from './game/game.js';
export type { Action, Game, GameEvent, GameState, PlayedKeep, TurnEnd } from './game/game.js';
export type { TableAction, TurnAction } from './game/game.js';
export type { Hand, Offer } from './game/hand.js';
export { parseRules } from './game/parse-rules.js';
export { checkPlayable } from './game/playable.js';
export { diceToRoll, legalActions, positionOf } from './game/position.js';
export type { FullPosition, Move, Position } from './game/position.js';
export { resolveRules } from './game/resolve-rules.js';
export { explainKeep, farkleOdds, legalKeeps, score } from './game/roll-facts.js';
export { PRESET_NAMES, type PresetName, type Rules, type RulesInput } from './game/rules.js';
export { parseGame } from './game/saved-game.js';
export { serializeGame } from './game/saved-game.js';
export type { Keep, KeepPart } from './game/scoring.js';
export { LEVEL_NAMES } from './game/setup.js';
export type { GameSetup, Level, LevelName, Seat, Setup } from './game/setup.js';
export { bestMove, rankMoves, type Standing, winChance } from './players/advice.js';
export { bestCups, type CupOptions, cupPoints, type RatedCup } from './players/best-cups.js';
export type { ByDiceLeft, CardAdvice, CardKeep } from './players/card.js';
export type { Rating } from './players/evaluator.js';
export type { RatedMove } from './players/expert.js';
export { explainMove, type MoveExplanation } from './players/explain-move.js';
export { chooseMove } from './players/levels.js';
export type { Options } from './players/options.js';
export { type MoveRequest, referee } from './players/referee.js';
export { simulate } from './players/simulate.js';
export type { Contestant, SimulateOptions } from './players/simulate.js';
export type { Simulation, WinShare } from './players/tally.js';
export { loadStrategy, type Strategy } from './players/strategy.js';
export { strategyCard } from './players/strategy-card.js';
export type { CardOptions, CardResult, StrategyCard } from './players/strategy-card.js';
export { turnsToFinish } from './players/advice.js';
export { createDaily, type DailyResult, reviewDaily } from './review/daily.js';
export type { MoveGrade, Rung } from './review/grades.js';
export { makePositionLink } from './review/position-link.js';
export { makeReplayCode, parseReplayCode, type ReplayOptions } from './review/replay-code.js';
export { reviewGame } from './review/review-game.js';
export type { MoveStep, Review, ReviewStep, RollStep, SeatReview } from './review/review.js';
export { type TurnStats, turnStats } from './solver/solo/turn-stats.js';
export type { Watch } from './tables/watch.js';
export type { Measure } from './game/position.js';
