/** What can happen in a tick. */
import type { Point } from '../core/geometry.js';

type RushEvent =
  | ({ type: 'batWoken' | 'batJoined' } & Point)
  | { type: 'redraw'; half: number }
  | { type: 'speedUp' | 'hurry' };

type HuntEvent =
  | ({ type: 'dash' | 'newFirefly'; player: number } & Point)
  | ({ type: 'fireflyCaught'; player: number | null; points: number } & Point)
  | { type: 'refill' };

export type MazeChaseEvent =
  | RushEvent
  | HuntEvent
  | { type: 'go' | 'extraLife' | 'levelClear' | 'victory' | 'gameOver' }
  | ({ type: 'lifeLost' | 'bonusShown' } & Point)
  | ({ type: 'dot' | 'pellet' | 'chaserCaught' | 'bonus'; points: number } & Point);
