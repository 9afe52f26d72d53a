/** The court of every mode that plays with the options' blocks. */
import type { Court } from './flight.js';
import { forCaughtBalls, resizePaddle, returnBall } from './paddles.js';
import { split } from './splitter.js';
import type { ArkapongBlock } from './types.js';
import { stepWind } from './wind.js';
import type { Ball, Side, World } from './world.js';

/** What a mode adds to a hit, such as its points. */
interface HitRules<W extends World> {
  onReturn(world: W, ball: Ball, side: Side): void;
  onBlock?(world: W, ball: Ball, block: ArkapongBlock): void;
  onMiss?(world: W, ball: Ball): void;
}

export function blockCourt<W extends World>({
  onReturn,
  onBlock,
  onMiss,
}: HitRules<W>): Court<W, ArkapongBlock> {
  const court: Court<W, ArkapongBlock> = {
    obstacles({ blocks }, { x, y }, reach) {
      // This runs for every ball in every tick, so it makes no box for `overlaps` to take.
      const near = [];
      for (const block of blocks) {
        const isAcross = block.x < x + reach && x < block.x + block.width + reach;
        if (isAcross && block.y < y + reach && y < block.y + block.height + reach) near.push(block);
      }
      return near;
    },
    returnBall(world, ball, side) {
      returnBall(world, ball, side);
      onReturn(world, ball, side);
    },
    saves(world, ball) {
      onMiss?.(world, ball);
      return false;
    },
    hit(world, ball, block) {
      const { kind, x, y, width, height } = block;
      world.blocks = world.blocks.filter((other) => other !== block);
      world.events.push({ type: 'blockHit', kind, x, y, width, height });
      onBlock?.(world, ball, block);

      if (kind === 'grow') {
        resizePaddle(world, ball.lastHitBy, 'paddleGrow');
        forCaughtBalls(world, court.returnBall);
      }
      if (kind === 'shrink') resizePaddle(world, ball.lastHitBy, 'paddleShrink');
      if (kind === 'wind') stepWind(world, ball);
      if (kind === 'splitter') split(world, ball);
      return true;
    },
  };
  return court;
}
