/** What stands in the balls' way among bricks, and what a meeting does. */
import type { Court } from '../flight.js';
import { returnOrCatch } from './balls.js';
import { hitBoss } from './boss.js';
import { enterPortal, hitBrick } from './bricks.js';
import { bricksNear } from './nearby.js';
import { endPower } from './powers.js';
import type { Boss, Brick, CampaignWorld } from './world.js';

export const COURT: Court<CampaignWorld, Brick | Boss> = {
  obstacles({ bricks, boss }, ball, reach) {
    const near = bricksNear(bricks, ball, reach);
    return boss ? [...near, boss] : near;
  },
  returnBall: returnOrCatch,
  hit(world, ball, obstacle, axis) {
    if (obstacle.kind === 'boss') hitBoss(world, ball, obstacle, axis);
    else if (obstacle.kind === 'portal') enterPortal(world, ball, obstacle);
    else return hitBrick(world, ball, obstacle);
    return obstacle.kind === 'boss';
  },
  saves(world, { x, y }) {
    if (world.clearTicks !== null) return true;
    if (!world.powers.shield) return false;
    endPower(world, 'shield');
    world.events.push({ type: 'shieldHit', x, y });
    return true;
  },
};
