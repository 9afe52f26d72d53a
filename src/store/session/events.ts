/** What a session tells its features. */
import type { Row } from '../shell/state.js';
import type { Driver } from './drivers/driver.js';
import type { Frame } from './frame.js';
import type { GameModel, Run } from './model.js';
import type { SessionState } from './state.js';

/** `over`: by the rules. `quit`: for good, by Restart or Quit. `leave`: it may be continued. */
export type EndReason = 'over' | 'quit' | 'leave';

export interface RunEnd {
  readonly reason: EndReason;
  readonly game: GameModel;
  readonly run: Run;
  readonly recording: Driver['recording'];
  /** Null if it does not count, or has no points. */
  readonly entry: Pick<Row, 'score' | 'tiebreak' | 'notes'> | null;
  /** A listener may add what to tell the player on the next screen. */
  readonly notices: string[];
}

export interface SessionEvents {
  /** A new game, or a continued one, has begun. */
  runStart: Run;
  /** The player has steered for the first time in this run. */
  firstInput: undefined;
  frame: Frame;
  pause: undefined;
  /** A run that is under way is about to be quit or left. */
  runEnding: EndReason;
  runEnd: RunEnd;
}

type EndedRun = Pick<SessionState, 'game' | 'run' | 'log'> & {
  readonly driver: Pick<Driver, 'countsForScore' | 'seat' | 'recording' | 'getState'>;
};

export function describeEnd({ game, run, driver, log }: EndedRun, reason: EndReason): RunEnd {
  const state = driver.getState();
  const details = driver.countsForScore && game.scoring.entry(state, run);
  const { score } = game.rules.outcome(state, driver.seat ?? 0);
  const entry =
    details && score > 0
      ? { score, tiebreak: details.tiebreak, notes: log.note(state.tick, details.notes) }
      : null;
  return { reason, game, run, recording: driver.recording, entry, notices: [] };
}
