import {
  CLASSIC,
  DIFFICULTIES,
  millisecondsOf,
  type Difficulty,
  type GameState,
} from '../../game/core/rules.js';
import { isHidden, showsLocalScores } from '../config/restrictions.js';
import { createTranslator } from '../config/translate.js';
import type { Row } from '../profile/format.js';
import { profileFor } from '../profile/profile.js';
import { TABLE_LENGTH } from '../profile/ranking.js';
import type { Frame } from './frame.js';
import type { GameModel, GameTypes, Run } from './model.js';
import type { RunLog } from './runLog.js';
import type { RunResult, SessionState } from './state.js';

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
  { run, profile }: Pick<SessionState, 'run' | 'profile'>,
  difficulty = run.setup.difficulty,
): Row[] {
  const difficulties = scoring.ignoresDifficulty ? DIFFICULTIES : [difficulty];
  const names = difficulties.map((each) => tableName(id, run, each));
  return profile.rows.filter(({ table }) => names.includes(table)).slice(0, TABLE_LENGTH);
}

/** Of the table that is shown, which may be the site's, and of the game under way if that could enter it. */
export const bestScore = (game: GameModel, state: SessionState, now: GameState): number =>
  Math.max(
    state.driver.countsForScore && game.scoring.entry(now, state.run) ? state.summary.score : 0,
    0,
    ...((!isHidden(state.config, 'scores') && state.config.scores) || tableRows(game, state)).map(
      ({ score }) => score,
    ),
  );

/** The place of the run's row in its table; 0 if it has none. */
export const rankOf = (game: Scored, state: SessionState): number =>
  1 + tableRows(game, state).findIndex(({ id }) => id === state.run.id);

/** What to tell a player whose unfinished run has just been entered, if it made their table. */
export function entryNotice(state: SessionState, score: number): string | undefined {
  const rank = rankOf(state.game, state);
  if (rank && showsLocalScores(state.config))
    return createTranslator(state.config.messages)('scoreEntered', { score, rank });
}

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
  { game, run, driver, config, referee }: SessionState<T>,
  state: T['state'],
  log: RunLog,
  replay: string | null,
): void {
  const entry = driver.countsForScore && game.scoring.entry(state, run);
  if (!entry) return;
  const { score } = game.rules.outcome(state, driver.seat ?? 0);
  if (score <= 0) return;
  const notes = log.note(state.tick, entry.notes);
  const table = tableName(game.id, run);
  profileFor(config.storageKey).enter(
    { id: run.id, table, score, tiebreak: entry.tiebreak, notes, at: Date.now() },
    replay,
  );
  referee?.enter(run, replay);
}

/** Gives the player what a frame's events have earned. A try at a replay's game may be of any level, so it earns nothing. */
export function enterAwards<T extends GameTypes>(
  { game, run, driver, config }: SessionState<T>,
  { events, state }: Frame<T['state']>,
): void {
  const { awards } = game.scoring;
  if (!awards || !driver.countsForScore || run.isPinned || events.length === 0) return;
  profileFor(config.storageKey).award(events.flatMap((event) => awards(event, run, state)));
}

export const resultOf = <T extends GameTypes>(
  { game: { rules, scoring }, run, driver }: SessionState<T>,
  state: T['state'],
  replay: string | null,
): RunResult => ({
  detail: {
    ...rules.outcome(state, driver.seat ?? 0),
    seed: run.setup.seed,
    durationMs: millisecondsOf(state.tick),
    mode: run.mode,
    replay,
  },
  isRanked: !!scoring.entry(state, run),
  canPlayOn: !!scoring.continuation?.(state),
});
