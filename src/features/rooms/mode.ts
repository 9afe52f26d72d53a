import type { EngineTypes } from '../../game/core/engine.js';
import type { SeatedRules } from '../../game/core/seats.js';
import type { GameModel, GameTypes } from '../../store/session/model.js';
import type { Prediction } from './prediction.js';

/** A mode that can be played in a room. */
export interface RoomMode<T extends GameTypes = GameTypes> {
  readonly rules: SeatedRules<Pick<T, keyof EngineTypes>>;
  readonly prediction: Prediction<Pick<T, keyof EngineTypes>>;
  /** Its definition as one seat sees it, whose controls give that seat's input. The same value for the same seat. */
  gameFor(seat: number): GameModel<T>;
}

export type RoomModes = Readonly<Record<string, RoomMode>>;

export function modeNamed(modes: RoomModes, name: string): RoomMode {
  if (!Object.hasOwn(modes, name)) throw new Error(`The room plays an unknown mode, ${name}.`);
  return modes[name] as RoomMode;
}
