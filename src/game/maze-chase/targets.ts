/** The tile that each chaser heads for, which gives it its personality. */
import type { Point } from '../core/geometry.js';
import { centreOfTile, snapToTile, squaredDistance, STEPS } from './grid.js';
import type { ChaserRole } from './types.js';
import { homeOf, type Chaser, type World } from './world.js';

const AMBUSH_TILES = 2;
const SHYNESS_TILES = 8;

const cornerOf = ({ layout }: World, role: ChaserRole): Point => ({
  x: role === 'hunter' || role === 'flanker' ? layout.columns - 0.5 : 0.5,
  y: role === 'hunter' || role === 'ambusher' ? 0.5 : layout.rows - 0.5,
});

function ambushOf({ player }: World): Point {
  const { x, y } = snapToTile(player);
  const ahead = player.direction === 'up' ? { x: -1, y: -1 } : STEPS[player.direction];
  return { x: x + AMBUSH_TILES * ahead.x, y: y + AMBUSH_TILES * ahead.y };
}

const QUARRIES: Record<ChaserRole, (world: World, self: Chaser) => Point> = {
  hunter: ({ player }) => snapToTile(player),
  ambusher: ambushOf,
  flanker(world, self) {
    const ambush = ambushOf(world);
    const hunter = snapToTile(world.chasers.find(({ role }) => role === 'hunter') ?? self);
    return { x: 2 * ambush.x - hunter.x, y: 2 * ambush.y - hunter.y };
  },
  drifter(world, self) {
    const player = snapToTile(world.player);
    const isFar = squaredDistance(snapToTile(self), player) > SHYNESS_TILES * SHYNESS_TILES;
    return isFar ? player : cornerOf(world, 'drifter');
  },
};

export function targetOf(world: World, chaser: Chaser): Point {
  if (chaser.mode === 'chase') return QUARRIES[chaser.role](world, chaser);
  if (chaser.mode === 'scatter') return cornerOf(world, chaser.role);
  if (chaser.mode === 'frightened') return snapToTile(world.player);
  return centreOfTile(world.layout, homeOf(world, chaser)?.tile ?? world.layout.doorstep);
}
