import { forwardRef, type ReactNode } from 'react';
import type {
  MazeChaseInput,
  MazeChaseSetup,
  MazeChaseState,
} from '../../../game/maze-chase/types.js';
import type { MazeChaseEvent } from '../../../game/maze-chase/world.js';
import type { ModeOf } from '../../../games.js';
import type { GameHandle } from '../../../store/session/handle.js';
import type { GameResult } from '../../../store/types.js';
import { GameRoot } from '../../root/GameRoot.js';
import type { GameProps, PlayProps } from '../../root/props.js';
import { definition } from './definition.js';
import type { MazeChaseMessageName } from './messages.js';

/** `maze`, `level` and `lastLevel` apply from the next game. */
export interface MazeChaseProps
  extends
    GameProps<MazeChaseMessageName, never, GameResult, ModeOf<'maze-chase'>>,
    PlayProps<MazeChaseState, MazeChaseInput, MazeChaseEvent>,
    Pick<MazeChaseSetup, 'maze' | 'level' | 'lastLevel'> {}

/** What Maze Chase's `ref` holds. After a win, `resume` plays on. */
export type MazeChaseHandle = GameHandle<MazeChaseState>;

/**
 * A firefly gathers sparks in a maze while four bats chase it.
 *
 * @example
 * <MazeChase difficulty="easy" lastLevel={3} />
 */
export const MazeChase = /* @__PURE__ */ forwardRef<MazeChaseHandle, MazeChaseProps>(
  function MazeChase(props, ref): ReactNode {
    return <GameRoot game={definition} props={props} handleRef={ref} />;
  },
);
