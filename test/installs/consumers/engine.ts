/** Only type-checked. The expected error shows that the types have not decayed to `any`. */
import { arkapong, type ArkapongState } from 'arkapong/engine';

const start: ArkapongState = arkapong.create({ seed: 7, options: { muncher: true } });
export const score: number = arkapong.step(start, arkapong.autopilot(start)).score;

// @ts-expect-error A move is a number.
arkapong.step(start, { move: 'up' });
