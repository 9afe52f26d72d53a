import { OPPOSITE, snapToTile } from './grid.js';
import { playerSpeed } from './levels.js';
import { isOpen, pastCentre, travel } from './travel.js';
import type { Direction } from './types.js';
import type { World } from './world.js';

/** A turn still works this far past the middle of its opening, in tiles. */
const LATE_TURN = 0.35;

export function movePlayer(world: World, turn: Direction | undefined): void {
  const { player, layout } = world;
  const past = pastCentre(player);
  if (turn && past !== 0 && turn !== player.direction) {
    if (turn === OPPOSITE[player.direction]) player.direction = turn;
    else if (past > 0 && past <= LATE_TURN && isOpen(layout, player, turn)) {
      Object.assign(player, snapToTile(player));
    }
  }

  travel(layout, player, playerSpeed(world), () => {
    if (turn && isOpen(layout, player, turn)) {
      world.isMoving = true;
      return turn;
    }
    return world.isMoving && isOpen(layout, player, player.direction)
      ? player.direction
      : undefined;
  });
}
