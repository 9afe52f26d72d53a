import { OPPOSITE, snapToTile, type Grid } from './grid.js';
import { playerSpeed } from './levels.js';
import { isOpen, pastCentre, travel } from './travel.js';
import type { Direction } from './types.js';
import type { Actor, World } from './world.js';

/** A turn still works this far past the middle of its opening, in tiles. */
const LATE_TURN = 0.35;

/** Moves an actor as a person steers it. It stands still until its first turn, which sets `start.isMoving`. */
export function steer(
  grid: Grid,
  actor: Actor,
  start: { isMoving: boolean },
  turn: Direction | undefined,
  distance: number,
): void {
  const past = pastCentre(actor);
  if (turn && past !== 0 && turn !== actor.direction) {
    if (turn === OPPOSITE[actor.direction]) actor.direction = turn;
    else if (past > 0 && past <= LATE_TURN && isOpen(grid, actor, turn)) {
      Object.assign(actor, snapToTile(actor));
    }
  }

  travel(grid, actor, distance, () => {
    if (turn && isOpen(grid, actor, turn)) {
      start.isMoving = true;
      return turn;
    }
    return start.isMoving && isOpen(grid, actor, actor.direction) ? actor.direction : undefined;
  });
}

export const movePlayer = (world: World, turn: Direction | undefined): void =>
  steer(world.layout, world.player, world, turn, playerSpeed(world));
