import type { ComponentType } from 'react';
import type { GameDefinition } from '../../components/definition.js';
import type { ColorName } from '../../devices/palette.js';
import type { RoomSettings } from '../../online/roomProtocol.js';
import type { Translate } from '../../store/config/translate.js';
import type { GameTypes } from '../../store/session/model.js';
import type { RoomMode } from './mode.js';

export interface RoomChoicesProps {
  settings: RoomSettings;
  onChoose(changes: Partial<RoomSettings>): void;
}

/** What a mode adds to its definition, to be played in a room. */
export interface RoomModeDefinition<T extends GameTypes = GameTypes> extends Pick<
  RoomMode<T>,
  'rules' | 'prediction'
> {
  /** The mode as one seat sees and steers it. */
  adapt(game: GameDefinition<T>, seat: number): GameDefinition<T>;
  colorOf(seat: number, ownSeat: number): ColorName;
  /** Its own part of a room's settings: in words, and for the host to change. */
  describe(settings: RoomSettings, t: Translate): string[];
  readonly Choices?: ComponentType<RoomChoicesProps>;
}
