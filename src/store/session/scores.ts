import { DIFFICULTIES, TICKS_PER_SECOND, type Difficulty } from '../../game/core/rules.js';
import type { Row } from '../profile/format.js';
import { profileFor } from '../profile/profile.js';
import { TABLE_LENGTH } from '../profile/ranking.js';
import type { GameModel, GameTypes } from './model.js';
import type { RunLog } from './runLog.js';
import type { RunResult, SessionState } from './state.js';

type Scored = Pick<GameModel, 'id'> & { scoring: { ignoresDifficulty?: boolean } };

const tableName = (game: string, difficulty: Difficulty, variant: string): string =>
  [game, difficulty, variant].filter(Boolean).join('/');

/** The top ten to show for the run's kind of game. Tables of one and the same game are shown as one. */
export function tableRows(
  { id, scoring }: Scored,
  { run, profile }: Pick<SessionState, 'run' | 'profile'>,
  difficulty = run.setup.difficulty,
): Row[] {
  const difficulties = scoring.ignoresDifficulty ? DIFFICULTIES : [difficulty];
  const names = difficulties.map((each) => tableName(id, each, run.variant));
  return profile.rows.filter(({ table }) => names.includes(table)).slice(0, TABLE_LENGTH);
}

export const bestScore = (game: Scored, state: SessionState): number =>
  Math.max(state.summary.score, tableRows(game, state)[0]?.score ?? 0);

/** The place of the run's row in its table; 0 if it has none. */
export const rankOf = (game: Scored, state: SessionState): number =>
  1 + tableRows(game, state).findIndex(({ id }) => id === state.run.id);

/** The place that the run would have if it ended now; 0 for none. */
export function rankSoFar(game: Scored, state: SessionState): number {
  const { run, summary, driver } = state;
  const ahead = tableRows(game, state).filter(
    ({ id, score }) => id !== run.id && score >= summary.score,
  );
  return driver.countsForScore && summary.score > 0 && ahead.length < TABLE_LENGTH
    ? ahead.length + 1
    : 0;
}

/** Enters the run in the high scores as it stands, if it counts. */
export function enterRun<T extends GameTypes>(
  game: GameModel<T>,
  { run, driver, config }: SessionState<T>,
  state: T['state'],
  log: RunLog,
): void {
  const entry = driver.countsForScore && game.scoring.entry(state, run);
  const { score } = game.view.summarize(state, driver.seat ?? 0);
  if (!entry || score <= 0) return;
  profileFor(config.storageKey).enter({
    id: run.id,
    table: tableName(game.id, run.setup.difficulty, run.variant),
    score,
    tiebreak: entry.tiebreak,
    notes: log.note(state.tick, entry.notes),
    at: Date.now(),
  });
}

export const resultOf = <T extends GameTypes>(
  { scoring }: GameModel<T>,
  { run, driver }: SessionState<T>,
  state: T['state'],
  score: number,
): RunResult => ({
  detail: {
    score,
    seed: run.setup.seed,
    durationMs: Math.round((state.tick * 1000) / TICKS_PER_SECOND),
    ...scoring.outcome(state, driver.seat ?? 0),
  },
  isRanked: !!scoring.entry(state, run),
  canPlayOn: !!scoring.continuation?.(state),
});
