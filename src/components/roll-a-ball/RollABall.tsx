import { forwardRef, type ReactNode } from 'react';
import type { RollABallState } from '../../game/roll-a-ball/types.js';
import type { GameHandle } from '../../store/handle.js';
import type { GameResult } from '../../store/terms.js';
import { GameRoot } from '../GameRoot.js';
import type { GameProps } from '../props.js';
import type { ROLL_A_BALL_KEYS } from './controls.js';
import { ROLL_A_BALL } from './definition.js';
import type { RollABallMessageName } from './messages.js';

/** `score` and `won` are player 1's. `winners` are indexes into `scores`. */
export type RollABallResult = GameResult & Required<Pick<GameResult, 'scores' | 'winners'>>;

export interface RollABallProps extends GameProps<
  RollABallMessageName,
  keyof typeof ROLL_A_BALL_KEYS,
  RollABallResult
> {
  /** How many play at first, 1 to 3. Read once; the title screen changes it later. */
  defaultPlayers?: number;
}

/** What Roll a Ball's `ref` holds. */
export type RollABallHandle = GameHandle<RollABallState>;

/**
 * A 3D party game: up to three balls race for twelve cubes. It loads three.js when it mounts.
 *
 * @example
 * <RollABall defaultPlayers={2} onGameOver={({ winners }) => cheer(winners)} />
 */
export const RollABall = /* @__PURE__ */ forwardRef<RollABallHandle, RollABallProps>(
  function RollABall(props, ref): ReactNode {
    return <GameRoot game={ROLL_A_BALL} site={props} handleRef={ref} />;
  },
);
