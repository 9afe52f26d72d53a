/** The boards. An id is stored with every score, so a released one never changes. */
import { daily as arkapongDaily } from '../../../src/game/arkapong/daily.js';
import type { GameRules } from '../../../src/game/core/gameRules.js';
import { CLASSIC, DIFFICULTIES, type GameSetup } from '../../../src/game/core/rules.js';
import { daily as mazeChaseDaily } from '../../../src/game/maze-chase/daily.js';
import { daily as rollABallDaily } from '../../../src/game/roll-a-ball/daily.js';
import { allLevels } from '../../../src/game/roll-a-ball/yards/levels.js';
import { dailyBoardId, type Board } from '../../../src/online/protocol.js';
import { Refusal } from '../refusal.js';

export interface BoardRules {
  readonly id: string;
  readonly game: string;
  /** The setup on a day, without its seed. */
  setupOn(day: number): Board['setup'];
  /** The types of command that a replay may have. */
  readonly commands: readonly string[];
  /** Only a finished run counts, and the shortest time ranks first. */
  readonly isRace: boolean;
  /** Everyone has the same seed for a day. */
  readonly isDaily: boolean;
}

type Ranking = Pick<BoardRules, 'game' | 'commands' | 'isRace'>;

const ARKAPONG: Ranking = { game: 'arkapong', commands: [], isRace: false };
const MAZE_CHASE: Ranking = { game: 'maze-chase', commands: ['playOn'], isRace: false };
const ROLL_A_BALL: Ranking = { game: 'roll-a-ball', commands: [], isRace: true };

const boardOf = (rules: Ranking, setup: Board['setup']): BoardRules => ({
  ...rules,
  id: `${rules.game}.${setup.mode}.${setup.level ?? setup.difficulty}`,
  setupOn: () => setup,
  isDaily: false,
});

const byDifficulty = (rules: Ranking, mode: string): BoardRules[] =>
  DIFFICULTIES.map((difficulty) => boardOf(rules, { mode, difficulty }));

const dailyBoardOf = (rules: Ranking, daily: (day: number) => GameSetup): BoardRules => ({
  ...rules,
  id: dailyBoardId(rules.game),
  setupOn: (day) => ({ ...daily(day), difficulty: 'normal' }),
  isDaily: true,
});

/** The built-in boards. Classic Arkapong has none, since its options make scores unequal. */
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

/** A site's game has a board for each mode and difficulty, and a daily one of its classic mode. */
function boardsOfGame({ id, modes }: GameRules): BoardRules[] {
  const ranking: Ranking = { game: id, commands: [], isRace: false };
  return [
    ...[CLASSIC, ...Object.keys(modes)].flatMap((mode) => byDifficulty(ranking, mode)),
    dailyBoardOf(ranking, () => ({})),
  ];
}

export const boardsWith = (games: readonly GameRules[]): BoardRules[] => [
  ...BOARDS,
  ...games.flatMap(boardsOfGame),
];

export function findBoard(id: string, boards = BOARDS): BoardRules {
  const board = boards.find((board) => board.id === id);
  if (!board) throw new Refusal('not-found', `There is no board ${id}. /v1/boards lists them.`);
  return board;
}
