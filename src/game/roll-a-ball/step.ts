import { runClock } from './clock.js';
import { collide } from './collisions.js';
import { gatherCubes } from './cubes.js';
import { drive, fly, hasFooting, roll } from './motion.js';
import { chargeContacts } from './penalties.js';
import type { RollABallInput } from './types.js';
import { draftOf, type Ball, type World } from './world.js';

export function step(before: World, input?: RollABallInput): World {
  if (before.over) return before;
  const world = draftOf(before);
  world.tick++;

  world.players.forEach((ball, seat) => {
    const hadFooting = hasFooting(before, before.players[seat] as Ball);
    if (hadFooting) drive(world, ball, seat, input?.players?.[seat]);
    fly(ball);
    roll(ball, hadFooting);
  });
  chargeContacts(world, collide(world));
  gatherCubes(world);
  runClock(world);
  return world;
}
