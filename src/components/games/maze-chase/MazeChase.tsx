import { forwardRef, type ReactNode, type Ref } from 'react';
import type {
  MazeChaseInput,
  MazeChaseSetup,
  MazeChaseState,
} from '../../../game/maze-chase/types.js';
import type { MazeChaseEvent } from '../../../game/maze-chase/world.js';
import type { ModeOf } from '../../../games.js';
import type { GameHandle } from '../../../store/session/handle.js';
import type { GameResult } from '../../../store/types.js';
import type { DefinedGame } from '../../definition.js';
import { Game } from '../../root/Game.js';
import type { PlayProps, SharedProps } from '../../root/props.js';
import type { PresetHandle, PresetProps } from '../preset.js';
import type { OTHER_PLAYERS_KEYS } from './controls.js';
import type { HUNT_MESSAGES } from './hunt/messages.js';
import type { MazeChaseMessageName } from './messages.js';
import { preset } from './preset.js';
import type { RUSH_MESSAGES } from './rush/messages.js';

/** `maze`, `level` and `lastLevel` apply from the next game. */
export interface MazeChaseProps
  extends
    PresetProps<
      MazeChaseMessageName | keyof (typeof RUSH_MESSAGES & typeof HUNT_MESSAGES),
      keyof typeof OTHER_PLAYERS_KEYS,
      GameResult,
      ModeOf<'maze-chase'>
    >,
    PlayProps<MazeChaseState, MazeChaseInput, MazeChaseEvent>,
    Pick<MazeChaseSetup, 'maze' | 'level' | 'lastLevel'> {
  /** How many play hunt at first, bots included: 2 to 4. 4 if left out. */
  defaultPlayers?: number;
}

/** What Maze Chase's `ref` holds. After a win, `resume` plays on. */
export type MazeChaseHandle = PresetHandle<MazeChaseState>;

/**
 * A firefly gathers sparks in a maze while four bats chase it.
 *
 * @example
 * <MazeChase difficulty="easy" lastLevel={3} />
 */
export const MazeChase = /* @__PURE__ */ forwardRef<MazeChaseHandle, MazeChaseProps>(
  function MazeChase(props, ref): ReactNode {
    return (
      <Game {...(props as SharedProps)} game={preset as DefinedGame} ref={ref as Ref<GameHandle>} />
    );
  },
);
