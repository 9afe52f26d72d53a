import { TICKS_PER_SECOND, type EventOf, type GameState } from '../../game/core/rules.js';

/** What a renderer draws. Frames never pass through React. */
export interface Frame<State extends GameState = GameState> {
  readonly state: State;
  /** The state one tick earlier. */
  readonly previous: State;
  /** How far to interpolate from `previous` to `state`, 0 to 1. */
  readonly blend: number;
  /** The events of all ticks since the last frame. Each is in one frame only. */
  readonly events: readonly EventOf<State>[];
  /** Changes at a new game or a seek, when trails and effects must be dropped. */
  readonly epoch: number;
  /** The seat to mark as the player's, where the others are other people's. */
  readonly ownSeat?: number;
}

export const stillFrame = <State extends GameState>(state: State, epoch: number): Frame<State> => ({
  state,
  previous: state,
  blend: 1,
  events: [],
  epoch,
});

/** The time that a frame shows, in seconds on the game's clock. */
export const secondsOf = ({ state, previous, blend }: Frame): number =>
  (previous.tick + (state.tick - previous.tick) * blend) / TICKS_PER_SECOND;
