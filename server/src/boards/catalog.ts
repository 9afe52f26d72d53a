/** The boards. An id is stored with every score, so a released one never changes. */
import { daily as arkapongDaily } from '../../../src/game/arkapong/daily.js';
import { DIFFICULTIES, type GameSetup } from '../../../src/game/core/rules.js';
import { daily as mazeChaseDaily } from '../../../src/game/maze-chase/daily.js';
import { daily as rollABallDaily } from '../../../src/game/roll-a-ball/daily.js';
import { allLevels } from '../../../src/game/roll-a-ball/yards/levels.js';
import type { Games } from '../../../src/gameTypes.js';
import { dailyBoardId, type Board } from '../../../src/online/protocol.js';
import { Refusal } from '../refusal.js';

export interface BoardRules {
  readonly id: string;
  readonly game: keyof Games;
  /** Without its seed. */
  setupOn(day: number): Board['setup'];
  /** The types of command that a replay may have. */
  readonly commands: readonly string[];
  /** Only a finished run counts, and the least time leads. */
  readonly isRace: boolean;
  /** Everyone has the same seed for a day. */
  readonly isDaily: boolean;
}

type GameRules = Pick<BoardRules, 'game' | 'commands' | 'isRace'>;

const ARKAPONG: GameRules = { game: 'arkapong', commands: [], isRace: false };
const MAZE_CHASE: GameRules = { game: 'maze-chase', commands: ['playOn'], isRace: false };
const ROLL_A_BALL: GameRules = { game: 'roll-a-ball', commands: [], isRace: true };

const boardOf = (rules: GameRules, setup: Board['setup']): BoardRules => ({
  ...rules,
  id: `${rules.game}.${setup.mode}.${setup.level ?? setup.difficulty}`,
  setupOn: () => setup,
  isDaily: false,
});

const byDifficulty = (rules: GameRules, mode: string): BoardRules[] =>
  DIFFICULTIES.map((difficulty) => boardOf(rules, { mode, difficulty }));

const dailyBoardOf = (rules: GameRules, daily: (day: number) => GameSetup): BoardRules => ({
  ...rules,
  id: dailyBoardId(rules.game),
  setupOn: (day) => ({ ...daily(day), difficulty: 'normal' }),
  isDaily: true,
});

/** Classic Arkapong has none, since its options make scores unequal. */
export const BOARDS: readonly BoardRules[] = [
  ...byDifficulty(ARKAPONG, 'survival'),
  ...byDifficulty(ARKAPONG, 'campaign'),
  ...byDifficulty(MAZE_CHASE, 'classic'),
  ...allLevels().map((level) =>
    boardOf(ROLL_A_BALL, { mode: 'tour', level, difficulty: 'normal' }),
  ),
  dailyBoardOf(ARKAPONG, arkapongDaily),
  dailyBoardOf(MAZE_CHASE, mazeChaseDaily),
  dailyBoardOf(ROLL_A_BALL, rollABallDaily),
];

export function findBoard(id: string): BoardRules {
  const board = BOARDS.find((board) => board.id === id);
  if (!board) throw new Refusal('not-found', `There is no board ${id}. /v1/boards lists them.`);
  return board;
}
