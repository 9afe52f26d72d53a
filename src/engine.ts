export type { ArkapongEvent } from './game/arkapong/events.js';
export { arkapong } from './game/arkapong/rules.js';
export type {
  ArkapongInput,
  ArkapongOptions,
  ArkapongSetup,
  ArkapongState,
} from './game/arkapong/types.js';
export { checkRules, type CheckRulesOptions } from './game/core/checkRules.js';
export { createRandom, type Random } from './game/core/createRandom.js';
export { defineRules } from './game/core/defineRules.js';
export type { GameRules, RulesDefinition } from './game/core/gameRules.js';
export type { Difficulty, GameEvent, GameState } from './game/core/rules.js';
export type { Problem } from './game/core/text.js';
export { mazeChase } from './game/maze-chase/rules.js';
export type { MazeChaseInput, MazeChaseSetup, MazeChaseState } from './game/maze-chase/types.js';
export type { MazeChaseEvent } from './game/maze-chase/world.js';
export { rollABall } from './game/roll-a-ball/rules.js';
export type { RollABallInput, RollABallSetup, RollABallState } from './game/roll-a-ball/types.js';
export type { RollABallEvent } from './game/roll-a-ball/world.js';
