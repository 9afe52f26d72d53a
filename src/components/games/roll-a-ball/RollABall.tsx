import { forwardRef, type ReactNode, type Ref } from 'react';
import type { GameHandle } from '../../../store/session/handle.js';
import type { DefinedGame } from '../../definition.js';
import { Game } from '../../root/Game.js';
import type { SharedProps } from '../../root/props.js';
import type { RollABallHandle, RollABallProps } from './api.js';
import { preset } from './preset.js';

/**
 * A 3D party game: up to three balls race for twelve cubes. It loads three.js when it mounts.
 *
 * @example
 * <RollABall defaultPlayers={2} onGameOver={({ winners }) => cheer(winners)} />
 */
export const RollABall = /* @__PURE__ */ forwardRef<RollABallHandle, RollABallProps>(
  function RollABall(props, ref): ReactNode {
    return (
      <Game {...(props as SharedProps)} game={preset as DefinedGame} ref={ref as Ref<GameHandle>} />
    );
  },
);
