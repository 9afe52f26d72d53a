/** The boards. An id is stored with every score, so a released one never changes. */
import { daily as arkapongDaily } from '../../../src/game/arkapong/daily.js';
import type { GameRules } from '../../../src/game/core/gameRules.js';
import { CLASSIC, DIFFICULTIES, type GameSetup } from '../../../src/game/core/rules.js';
import { daily as mazeChaseDaily } from '../../../src/game/maze-chase/daily.js';
import { daily as rollABallDaily } from '../../../src/game/roll-a-ball/daily.js';
import { allLevels } from '../../../src/game/roll-a-ball/yards/levels.js';
import { dailyBoardId, ticketExpiry, type Board } from '../../../src/online/protocol.js';
import { DAY_MS, dayOf } from '../../../src/store/days.js';
import { contestDay, startOfDay, type Contest } from '../contests/contest.js';

export interface BoardRules {
  readonly id: string;
  readonly game: string;
  /** The setup on a day, without its seed. */
  setupOn(day: number): GameSetup & { level?: number };
  /** The types of command that a replay may have. */
  readonly commands: readonly string[];
  /** Only a finished run counts, and the shortest time ranks first. */
  readonly isRace: boolean;
  /** It is a game's daily board, on which everyone has the same seed for a day. */
  readonly isDaily: boolean;
  readonly contest?: Contest;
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
  ...byDifficulty(ARKAPONG, 'ascent'),
  ...byDifficulty(MAZE_CHASE, 'classic'),
  ...byDifficulty({ ...MAZE_CHASE, commands: [] }, 'rush'),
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

export const boardOfContest = (contest: Contest): BoardRules => ({
  id: contest.id,
  game: contest.game,
  setupOn: () => contest.setup,
  commands: [],
  isRace: contest.game === ROLL_A_BALL.game && contest.setup.mode === 'tour',
  isDaily: false,
  contest,
});

export const boardOfLevel = (id: string, game: string, setup: GameSetup): BoardRules => ({
  ...(game === MAZE_CHASE.game ? MAZE_CHASE : ARKAPONG),
  id,
  setupOn: () => setup,
  isDaily: false,
});

/** The board's day at a time: a contest's own, or else that of UTC. */
export const dayOn = ({ contest }: BoardRules, time: number): number =>
  contest ? contestDay(contest, time) : dayOf(time);

/** Names the seed that all who play on a day share. Undefined if each ticket has its own. */
export function sharedSeedOf(
  { id, isDaily, contest }: BoardRules,
  day: number,
): string | undefined {
  if (isDaily) return `${id} ${day}`;
  if (contest?.seed === 'daily') return `${id} ${contest.salt} ${day}`;
  if (contest?.seed === 'shared') return `${id} ${contest.salt}`;
}

/** Names the runs that play one game, so that one could be a copy of another. Undefined if each is another game. */
export function poolOf(board: BoardRules, day: number): string | undefined {
  // A yard plays alike on any seed, so every board of it shares its pool.
  if (board.isRace) return `${board.game} level ${board.setupOn(day).level ?? 1}`;
  return sharedSeedOf(board, day);
}

/** When anyone may watch the runs of a day: once nobody can start that game on this board. */
export function replaysOpenAt({ isDaily, isRace, contest }: BoardRules, day: number): number {
  if (!contest) return isDaily ? ticketExpiry(day * DAY_MS, true) : 0;
  if (isRace || contest.seed === 'shared') return contest.closesAt;
  return contest.seed === 'daily' ? Math.min(contest.closesAt, startOfDay(contest, day + 1)) : 0;
}
