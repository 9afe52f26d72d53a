/** A ball that falls out of the yard comes back at the last safe place. */
import { seconds } from '../../core/rules.js';
import { BALL_RADIUS, distanceTo, nearestOf } from '../world.js';
import { tileAt, type Tile } from './tiles.js';
import { ballOn, type YardBall, type YardWorld } from './world.js';
import { restingOn, type Yard } from './yard.js';

export const FALL_TICKS = seconds(1);
/** From here no edge can catch it. */
const LOST_Y = -BALL_RADIUS;

/** Its own safe tile, or the nearest to that which no other ball is over. */
function freeTileFor(world: YardWorld, yard: Yard, ball: YardBall): Tile {
  const own = yard.tiles[ball.safeTile] as Tile;
  const isFree = (tile: Tile): boolean =>
    world.players.every(
      (other) => other.fallTicks > 0 || distanceTo(other, tile) > 2.5 * BALL_RADIUS,
    );
  return nearestOf([...yard.safeTiles].filter(isFree), own);
}

export function followFalls(world: YardWorld, yard: Yard): void {
  world.players.forEach((ball, player) => {
    const emit = (type: 'fall' | 'respawn'): void =>
      void world.events.push({ type, player, x: ball.x, z: ball.z });
    const tile = tileAt(yard, ball);
    if (tile && yard.safeTiles.has(tile) && ball.y <= restingOn(tile).y + 0.01)
      ball.safeTile = tile.index;
    if (ball.y > LOST_Y && ball.fallTicks === 0) return;
    if (++ball.fallTicks === 1) emit('fall');
    if (ball.fallTicks <= FALL_TICKS) return;
    Object.assign(ball, ballOn(freeTileFor(world, yard, ball)), { score: ball.score });
    emit('respawn');
  });
}
