import { forwardRef, type ReactNode } from 'react';
import { GameRoot } from '../../root/GameRoot.js';
import type { RollABallHandle, RollABallProps } from './api.js';
import { definition } from './definition.js';

/**
 * A 3D party game: up to three balls race for twelve cubes. It loads three.js when it mounts.
 *
 * @example
 * <RollABall defaultPlayers={2} onGameOver={({ winners }) => cheer(winners)} />
 */
export const RollABall = /* @__PURE__ */ forwardRef<RollABallHandle, RollABallProps>(
  function RollABall(props, ref): ReactNode {
    return <GameRoot game={definition} props={props} handleRef={ref} />;
  },
);
