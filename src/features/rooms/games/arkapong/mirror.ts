/** The arena from its other end, so that the second seat has its paddle on the right too. */
import { WIDTH as MUNCHER_WIDTH } from '../../../../game/arkapong/muncher.js';
import type { Wind } from '../../../../game/arkapong/types.js';
import type { VersusWorld } from '../../../../game/arkapong/versus/index.js';
import type { ArkapongEvent, Side } from '../../../../game/arkapong/world.js';
import type { Frame } from '../../../../store/session/frame.js';

const OTHER_SIDE = { left: 'right', right: 'left' } as const;

export const mirrorWind = (wind: Wind): Wind =>
  wind in OTHER_SIDE ? OTHER_SIDE[wind as Side] : wind;

/** Any point, box or moving thing. A box's `x` is its left edge. */
function flip<Thing extends object>(thing: Thing, columns: number): Thing {
  const {
    x,
    width = 0,
    vx,
    side,
  } = thing as { x?: number; width?: number; vx?: number; side?: Side };
  return {
    ...thing,
    ...(x !== undefined && { x: columns - x - width }),
    ...(vx !== undefined && { vx: -vx }),
    ...(side && { side: OTHER_SIDE[side] }),
  };
}

/** For drawing only. */
export function mirrorWorld(world: VersusWorld): VersusWorld {
  const { columns, balls, blocks, paddles, muncher, visit, scores } = world;
  return {
    ...world,
    balls: balls.map((ball) => flip(ball, columns)),
    blocks: blocks.map((block) => flip(block, columns)),
    paddles: { left: paddles.right, right: paddles.left },
    muncher: muncher && flip(muncher, columns),
    visit: visit && flip({ ...visit, width: MUNCHER_WIDTH }, columns),
    wind: mirrorWind(world.wind),
    scores: scores.toReversed(),
  };
}

export const mirrorFrame = (frame: Frame<VersusWorld>): Frame<VersusWorld> => ({
  ...frame,
  state: mirrorWorld(frame.state),
  previous: mirrorWorld(frame.previous),
  events: frame.events.map((event: ArkapongEvent) => flip(event, frame.state.columns)),
});
