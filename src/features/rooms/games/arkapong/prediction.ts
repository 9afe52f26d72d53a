import type { ArkapongEngineTypes } from '../../../../game/arkapong/classic.js';
import { arrivals } from '../../../../game/arkapong/forecast.js';
import { inputOfSeat } from '../../../../game/arkapong/seats.js';
import { SEAT_SIDES, type VersusWorld } from '../../../../game/arkapong/versus/index.js';
import { SIDES, type Side } from '../../../../game/arkapong/world.js';
import { clamp } from '../../../../game/core/geometry.js';
import type { Prediction } from '../../prediction.js';

/** When the ball is this close to arriving, assume that the rival moves to meet it. */
const CLOSING_SECONDS = 0.25;
/** The furthest from the paddle's centre that the predicted hit lands, as a fraction of its length. */
const WORST_OFFSET = 0.4;

/** Events that depend on whether a rival really missed. */
const UNFORESEEN = ['ballLost', 'point', 'gameOver'];

export const prediction: Prediction<ArkapongEngineTypes<VersusWorld>> = {
  // Most balls are returned. Drawing one past the rival's predicted paddle would usually have to be undone.
  guess(world, seat) {
    const side = SEAT_SIDES[seat] as Side;
    const [next] = arrivals(world, side);
    if (!next || next.time > CLOSING_SECONDS) return;
    const { y, length } = world.paddles[side];
    const slack = length * WORST_OFFSET;
    return inputOfSeat(seat, { aimY: clamp(y, next.y - slack, next.y + slack) });
  },
  isForeseen: ({ type }) => !UNFORESEEN.includes(type),
  placesOf: ({ balls, paddles }) =>
    new Map([
      ...balls.map(({ id, x, y }) => [`ball ${id}`, [x, y]] as const),
      ...SIDES.map((side) => [side, [0, paddles[side].y]] as const),
    ] as [string, [number, number]][]),
  longestShift: 14,
  present(world, { score, scores, winners }, shifts) {
    const { rows, paddles } = world;
    const paddle = (side: Side): VersusWorld['paddles'][Side] => {
      const { y, length } = paddles[side];
      return { length, y: clamp(y + (shifts.get(side)?.[1] ?? 0), length / 2, rows - length / 2) };
    };
    const balls = world.balls.map((ball) => {
      const [dx, dy] = shifts.get(`ball ${ball.id}`) ?? [0, 0];
      return { ...ball, x: ball.x + dx, y: clamp(ball.y + dy, 0, rows) };
    });
    return {
      ...world,
      score,
      scores,
      winners,
      balls,
      paddles: { left: paddle('left'), right: paddle('right') },
    };
  },
};
