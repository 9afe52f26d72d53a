/** Finds a run's table and place among the player's records. */
import { CLASSIC, DIFFICULTIES, type Difficulty, type GameState } from '../../game/core/rules.js';
import { isHidden, showsLocalScores } from '../config/restrictions.js';
import type { Row } from '../shell/state.js';
import type { GameModel, Run } from './model.js';
import type { GameShellState } from './state.js';

export const TABLE_LENGTH = 10;

type Scored = Pick<GameModel, 'id'> & { scoring: { ignoresDifficulty?: boolean } };

/** A run's table, or the one for the same game on another difficulty. */
export const tableName = (
  game: string,
  { mode, setup, variant }: Run,
  difficulty: Difficulty = setup.difficulty,
): string =>
  [mode === CLASSIC ? game : `${game}:${mode}`, difficulty, variant].filter(Boolean).join('/');

/** The top ten to show for the run's kind of game. Tables of one and the same game are shown as one. */
export function tableRows(
  { id, scoring }: Scored,
  { run, records }: Pick<GameShellState, 'run' | 'records'>,
  difficulty = run.setup.difficulty,
): Row[] {
  const difficulties = scoring.ignoresDifficulty ? DIFFICULTIES : [difficulty];
  const names = difficulties.map((each) => tableName(id, run, each));
  return records.rows.filter(({ table }) => names.includes(table)).slice(0, TABLE_LENGTH);
}

/** The best score in the table on show, counting the game under way if it could enter that table. */
export const bestScore = (game: GameModel, state: GameShellState, now: GameState): number =>
  Math.max(
    state.driver.countsForScore && game.scoring.entry(now, state.run) ? state.summary.score : 0,
    0,
    ...((!isHidden(state.config, 'scores') && state.config.scores) || tableRows(game, state)).map(
      ({ score }) => score,
    ),
  );

/** The place of the run's row in its table; 0 if it has none. */
export const rankOf = (game: Scored, state: Pick<GameShellState, 'run' | 'records'>): number =>
  1 + tableRows(game, state).findIndex(({ id }) => id === state.run.id);

/** The same for the run on show, unless the site hides this device's table. */
export const shownRank = (state: GameShellState): number =>
  showsLocalScores(state.config) ? rankOf(state.game, state) : 0;

/** The place that the run would have if it ended now; 0 for none. */
export function rankSoFar(game: Scored, state: GameShellState): number {
  const { run, summary, driver } = state;
  const ahead = tableRows(game, state).filter(
    ({ id, score }) => id !== run.id && score >= summary.score,
  );
  return driver.countsForScore && summary.score > 0 && ahead.length < TABLE_LENGTH
    ? ahead.length + 1
    : 0;
}
