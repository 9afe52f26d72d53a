/** What a mode tells the client, so that it can show ticks that the server has yet to confirm. */
import type { EngineTypes } from '../../game/core/engine.js';
import type { EventOf } from '../../game/core/rules.js';

/** Where each moving thing is, or how far to shift it, by a name of its own. */
export type Places = ReadonlyMap<string, readonly [number, number]>;

export interface Prediction<T extends EngineTypes = EngineTypes> {
  /** What another seat is likely to do. Without one, it is taken to go on as it last did. */
  guess?(state: T['state'], seat: number): T['input'] | undefined;
  /** Whether an event may be shown before it is confirmed. One that could be wrong and matters must wait. */
  isForeseen(event: EventOf<T['state']>, seat: number): boolean;
  placesOf(state: T['state']): Places;
  /** Ticks to run further ahead, for a game in which one late input would take a whole move back. */
  readonly extraLead?: number;
  /** A correction longer than this is a jump, and not smoothed. */
  readonly longestShift: number;
  /** What to draw: the predicted state with things shifted, and the scores of the confirmed one. */
  present(predicted: T['state'], confirmed: T['state'], shifts: Places): T['state'];
}
