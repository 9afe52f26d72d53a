import { runClock } from './clock.js';
import { collide } from './collisions.js';
import { gatherCubes } from './cubes.js';
import { fly, hasFooting, jump, push, roll } from './motion.js';
import { chargeContacts } from './penalties.js';
import type { RollABallInput } from './types.js';
import { draftOf, type Ball, type World } from './world.js';

export function step(before: World, input?: RollABallInput): World {
  if (before.over) return before;
  const world = draftOf(before);
  world.tick++;

  world.players.forEach((ball, seat) => {
    const hadFooting = hasFooting(before, before.players[seat] as Ball);
    const own = input?.players?.[seat];
    if (hadFooting) push(ball, own);
    if (ball.isGrounded && own?.jump === true) jump(world, ball, seat);
    fly(ball);
    roll(ball, hadFooting);
  });
  chargeContacts(world, collide(world));
  gatherCubes(world);
  runClock(world);
  return world;
}
