import type { ReactNode } from 'react';
import type { ModeOf } from '../../games.js';
import type { ConfigProps } from '../../store/config/config.js';
import type { GameCallbacks } from '../../store/session/callbacks.js';
import type { GameEventDetail, GameResult } from '../../store/types.js';
import type { PartProps } from '../ui/partAttributes.js';
import type { Slots } from '../ui/Slot.js';

/** The props that follow or steer play, tick by tick. */
export interface PlayProps<State, Input, Event> {
  /** Called for every event of the player's game, in order. */
  onEvent?(detail: GameEventDetail<Event>): void;
  /** Asked for each tick's input. `undefined` leaves the tick to the player. Such a game enters no table. */
  controller?: ((state: State) => Input | undefined) | null;
}

/** The props that every game takes. */
export interface SharedProps<
  Message extends string = never,
  Action extends string = never,
  Result extends GameResult = GameResult,
  Mode extends string = string,
>
  extends
    ConfigProps<Message, Action, Mode>,
    GameCallbacks<Result, string extends Mode ? string : ModeOf>,
    PartProps {
  slots?: Slots;
  /** Replaces the default layout. */
  children?: ReactNode;
}
