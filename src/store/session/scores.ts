import { TICKS_PER_SECOND, type Difficulty } from '../../game/core/rules.js';
import { profileFor } from '../profile/profile.js';
import { TABLE_LENGTH } from '../profile/ranking.js';
import type { GameModel, GameTypes, Run } from './model.js';
import type { RunResult, SessionState } from './state.js';

export const tableName = (game: string, difficulty: Difficulty, variant: string): string =>
  [game, difficulty, variant].filter(Boolean).join('/');

/** The table that a run belongs in. */
export const tableOf = (game: string, run: Run): string =>
  tableName(game, run.setup.difficulty, run.variant);

export function bestScore(game: string, { run, summary, profile }: SessionState): number {
  const table = tableOf(game, run);
  return Math.max(summary.score, profile.rows.find((row) => row.table === table)?.score ?? 0);
}

/** The place in its table that the run on show has, or would have now. 0 if it would have none. */
export function rankOf(game: string, { run, summary, profile }: SessionState): number {
  const rows = profile.rows.filter((row) => row.table === tableOf(game, run));
  const own = rows.findIndex(({ id, score }) => id === run.id && score === summary.score);
  const rank = 1 + (own >= 0 ? own : rows.filter(({ score }) => score >= summary.score).length);
  return summary.score > 0 && rank <= TABLE_LENGTH ? rank : 0;
}

/** Enters a finished run in the high scores, if it counts, and returns its result. */
export function finishRun<T extends GameTypes>(
  { id, scoring }: GameModel<T>,
  { run, driver, config }: SessionState<T>,
  state: T['state'],
  score: number,
): RunResult {
  const entry = driver.countsForScore ? scoring.entry(state, run) : null;
  if (entry && score > 0) {
    const row = { id: run.id, table: tableOf(id, run), score, at: Date.now(), ...entry };
    profileFor(config.storageKey).enter(row);
  }
  return {
    detail: {
      score,
      seed: run.setup.seed,
      durationMs: Math.round((state.tick * 1000) / TICKS_PER_SECOND),
      ...scoring.outcome(state, driver.seat ?? 0),
    },
    isRanked: !!entry,
    canPlayOn: !!scoring.continuation?.(state),
  };
}
