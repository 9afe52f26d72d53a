import { offerBonus } from './bonus.js';
import { snapToTile } from './grid.js';
import { frighten } from './moods.js';
import { beginPhase } from './phases.js';
import { award } from './score.js';
import { touches } from './travel.js';
import type { World } from './world.js';

const DOT_POINTS = 10;
const PELLET_POINTS = 50;
/** It doubles with each catch on one pellet. */
const FIRST_CATCH_POINTS = 200;

export function eatDot(world: World): void {
  const [column, row] = [Math.floor(world.player.x), Math.floor(world.player.y)];
  const line = world.tiles[row] ?? '';
  const isPellet = line[column] === 'o';
  world.ticksWithoutDot++;
  if (!isPellet && line[column] !== '.') return;

  world.tiles = world.tiles.with(row, `${line.slice(0, column)}_${line.slice(column + 1)}`);
  world.dotsLeft--;
  world.houseDots++;
  world.ticksWithoutDot = 0;
  const place = snapToTile(world.player);
  award(world, isPellet ? 'pellet' : 'dot', isPellet ? PELLET_POINTS : DOT_POINTS, place);
  if (isPellet) frighten(world);
  if (world.dotsLeft > 0) return offerBonus(world);
  beginPhase(world, 'clear');
  world.events.push({ type: 'levelClear' });
}

/** Settles who eats whom, where the player and a chaser touch. */
export function meetChasers(world: World): void {
  const { player } = world;
  for (const chaser of world.chasers) {
    if (chaser.mode === 'caught' || !touches(world.layout, player, chaser)) continue;
    if (!chaser.isBlue) {
      world.lives--;
      world.events.push({ type: 'lifeLost', x: player.x, y: player.y });
      return beginPhase(world, 'lost');
    }
    chaser.mode = 'caught';
    chaser.isBlue = false;
    award(world, 'chaserCaught', FIRST_CATCH_POINTS << world.catches++, chaser);
  }
}
