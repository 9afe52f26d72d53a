/** Finds a run's board among the server's. */
import { CLASSIC, DAILY } from '../../game/core/rules.js';
import type { Config } from '../../store/config/config.js';
import type { GameModel, Run } from '../../store/session/model.js';
import { dailyBoardId, type Board } from '../../online/protocol.js';

/** A board's mode as the player sees it, where the daily game is a mode. */
export const modeOf = ({ id, game, setup }: Board): string =>
  id === dailyBoardId(game) ? DAILY : (setup.mode ?? CLASSIC);

/** A mode's boards, on the difficulty that it would be played at. */
export const boardsOfMode = (
  boards: readonly Board[],
  { id, scoring }: GameModel,
  mode: string,
  difficulty: string,
): Board[] =>
  boards.filter(
    (board) =>
      board.game === id &&
      modeOf(board) === mode &&
      (mode === DAILY || scoring.ignoresDifficulty || board.setup.difficulty === difficulty),
  );

/** Compares setups by the states that they create, as the server does. An invalid setup equals nothing. */
function isSameGame({ rules }: GameModel, a: object, b: object): boolean {
  try {
    return JSON.stringify(rules.create(a)) === JSON.stringify(rules.create(b));
  } catch {
    return false;
  }
}

/** Whether a run has the same setup as a board or a ticket, apart from its seed. */
export function isGameOf(game: GameModel, { mode, setup }: Run, ranked: Board['setup']): boolean {
  // The server's day may not be the device's, so only the rules must agree.
  const own = mode === DAILY ? { ...ranked, mode: setup.mode } : setup;
  const shared = { seed: 0, difficulty: ranked.difficulty };
  const isAsHard = game.scoring.ignoresDifficulty || setup.difficulty === ranked.difficulty;
  return isAsHard && isSameGame(game, { ...own, ...shared }, { ...ranked, ...shared });
}

export const boardOf = (boards: readonly Board[], game: GameModel, run: Run): Board | undefined =>
  boardsOfMode(boards, game, run.mode, run.setup.difficulty).find(({ setup }) =>
    isGameOf(game, run, setup),
  );

/** The server must choose the seed, and the player must play. The daily game ignores a site's seed. */
export const allowsRanking = ({ seed, locked, hasController, board }: Config, run: Run): boolean =>
  // For a `board`, the ticket is fetched as the game starts.
  !board &&
  !hasController &&
  !run.isPinned &&
  !run.hasHostSeed &&
  (run.mode === DAILY || (seed === undefined && !locked.includes('seed')));

/** A saved game may have outlasted its ticket, or have another server's. */
export const isGoodTicket = (ticket: Run['ticket'], server: string): boolean =>
  ticket?.server === server && Date.now() < ticket.expiresAt;
