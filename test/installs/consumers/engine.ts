/** Only type-checked. The expected error shows that the types have not decayed to `any`. */
import { arkapong, type ArkapongState } from 'arkapong/engine';
import { createRecorder, verifyReplay } from 'arkapong/replay';

const start: ArkapongState = arkapong.create({ seed: 7, options: { muncher: true } });
export const score: number = arkapong.step(start, arkapong.autopilot(start)).score;

// @ts-expect-error A move is a number.
arkapong.step(start, { move: 'up' });

const recorder = createRecorder('maze-chase', { level: 2 });
recorder.step({ turn: 'left' });
export const dotsLeft: number = verifyReplay(recorder.encode(), { game: 'maze-chase' }).state
  .dotsLeft;
// @ts-expect-error Roll a Ball has no maze.
createRecorder('roll-a-ball', { maze: '' });
