/** A yard from above, around the origin: the skin of its 3D model, and its picture on the map. */
import type { Spot } from '../../../../game/roll-a-ball/world.js';
import { barAt } from '../../../../game/roll-a-ball/yards/bars.js';
import {
  isGround,
  SIDES,
  STOREY,
  TILE,
  tileBeside,
  topOf,
  type Block,
  type Tile,
} from '../../../../game/roll-a-ball/yards/tiles.js';
import type { Yard } from '../../../../game/roll-a-ball/yards/yard.js';
import { INK, TURN, type Brush } from '../../../render/brush.js';

const HALF = TILE / 2;
const RAMP_BANDS = 3;
const LOW_STEP = 0.05;

/** Higher ground has more of the accent in it. */
const tintAt = (y: number): number => (0.17 * y) / STOREY;

function outline(brush: Brush, { x, z, halfX, halfZ }: Block, inset = 0): void {
  brush
    .begin()
    .roundRect(
      x - halfX + inset,
      z - halfZ + inset,
      2 * (halfX - inset),
      2 * (halfZ - inset),
      2 * Math.max(0, inset),
    );
}

export function paintIce(brush: Brush, { x, z }: Spot, hasGlint: boolean): void {
  brush.begin().rect(x - HALF, z - HALF, TILE, TILE);
  brush.fill('#a8dcff', 0.46);
  if (hasGlint)
    brush.at(x, z, 1, () => brush.stroke('#fff', 0.08, 0.7, new Path2D('M-.7.3l1-1M-.2.6l.7-.7')));
}

export function paintPad(brush: Brush, { x, z }: Spot, way: Spot): void {
  brush.at(x, z, 1, () => {
    brush.context.rotate(Math.atan2(way.z, way.x));
    brush.begin().roundRect(-1, -1, 2, 2, 0.25);
    brush.fill(INK, 0.85);
    brush.stroke('#ffa04d', 0.08);
    brush.stroke('#ffa04d', 0.24, 1, new Path2D('M-.6-.55L-.1 0l-.5.55M.1-.55L.6 0 .1.55'));
  });
}

function paintRamp(brush: Brush, tile: Tile): void {
  const width = TILE / RAMP_BANDS;
  for (let band = 0; band < RAMP_BANDS; band++) {
    const shift = (band + 0.5) * width - HALF;
    const strip = tile.slopeX
      ? { ...tile, x: tile.x + shift, halfX: width / 2 }
      : { ...tile, z: tile.z + shift, halfZ: width / 2 };
    outline(brush, strip, 0.05);
    brush.fill('background', 0.3);
    brush.fill('accent', tintAt(topOf(tile, strip)) + 0.04);
  }
}

function paintTile(brush: Brush, tile: Tile): void {
  outline(brush, tile, -0.02);
  brush.fill('background');
  brush.fill('wall', 0.42);
  if (tile.ground === 'ramp') return paintRamp(brush, tile);
  if (tile.ground === 'ice') return paintIce(brush, tile, (tile.column + 2 * tile.row) % 3 === 0);
  outline(brush, tile, 0.05);
  brush.fill('background', (tile.column + tile.row) % 2 ? 0.3 : 0.42);
  brush.fill('accent', tintAt(tile.y));
}

/** A bright line where the ground drops away, and shade at the foot of a step. */
function paintEdges(brush: Brush, yard: Yard, tile: Tile): void {
  for (const way of SIDES) {
    const beside = tileBeside(yard, tile, way);
    if (beside?.ground === 'wall') continue;
    const edge = { x: tile.x + way.x * HALF, z: tile.z + way.z * HALF };
    const rise = isGround(beside) ? topOf(beside, edge) - topOf(tile, edge) : -Infinity;
    if (Math.abs(rise) < LOW_STEP) continue;
    const half = rise > 0 ? 0.22 : 0.07;
    const [x, z] = [edge.x - way.x * half, edge.z - way.z * half];
    outline(brush, { ...tile, x, z, halfX: way.x ? half : HALF, halfZ: way.z ? half : HALF });
    if (rise > 0) brush.fill(INK, 0.3);
    else brush.fill(isGround(beside) ? 'accent' : 'red');
  }
}

/** Where each bar goes, as wear on the floor. */
function paintSweeps(brush: Brush, yard: Yard): void {
  for (const bar of yard.bars) {
    const { from, to } = barAt(yard, { ...bar, phase: 0 }, 0);
    const context = brush.begin();
    if ('pivot' in bar)
      context.arc((from.x + to.x) / 2, (from.z + to.z) / 2, bar.length * HALF, 0, TURN);
    else {
      const far = barAt(yard, { ...bar, phase: 0.5 }, 0);
      for (const { x, z } of [from, to, far.to, far.from]) context.lineTo(x, z);
      context.closePath();
    }
    brush.fill('orange', 0.1);
    brush.stroke('orange', 0.06, 0.5);
  }
}

export function paintYard(brush: Brush, yard: Yard): void {
  const ground = yard.tiles.filter(isGround);
  for (const tile of ground) paintTile(brush, tile);
  paintSweeps(brush, yard);
  for (const tile of ground) {
    paintEdges(brush, yard, tile);
    if (tile.boost) paintPad(brush, tile, tile.boost);
  }
  for (const { to } of yard.bumpers) {
    brush.disc(to.x, to.z, 0.95, 'red', 0.3);
    brush.stroke('red', 0.08);
  }
  brush.begin().arc(yard.start.x, yard.start.z, 0.95, 0, TURN);
  brush.stroke('text', 0.08, 0.4);
  for (const wall of yard.walls) {
    outline(brush, wall, -0.02);
    brush.fill('wall');
    if (Math.min(wall.halfX, wall.halfZ) < HALF) continue;
    outline(brush, wall, 0.2);
    brush.fill('background', 0.45);
  }
}
