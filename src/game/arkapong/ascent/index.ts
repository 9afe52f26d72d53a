/** Ascent: ten floors of bricks, with a choice of perks after each. */
import type { Engine } from '../../core/engine.js';
import { checkSetup, seconds } from '../../core/rules.js';
import { stepOf } from '../../core/step.js';
import { autopilot as playBricks } from '../campaign/autopilot.js';
import { codec as campaignCodec } from '../campaign/codec.js';
import {
  beginLife,
  endLife,
  FOLLOW_THROUGH_TICKS,
  freshLevel,
  runClear,
  settleLevel,
} from '../campaign/progress.js';
import { refuseCommand, type ArkapongEngineTypes } from '../classic.js';
import { emptyWorld, SETUP_FIELDS } from '../create.js';
import { moveBalls } from '../flight.js';
import { endGame, whenNoBallIsLeft } from '../lives.js';
import { NO_MULTIPLIER } from '../multiplier.js';
import { checkAllOptions } from '../options.js';
import { followInput } from '../paddles.js';
import type { ArkapongInput, ArkapongSetup } from '../types.js';
import { draftOf } from '../world.js';
import { planFloors } from './floors.js';
import { bestPick, drawOffer } from './offers.js';
import { heldIn, perkNamed } from './perks/index.js';
import { COURT, playFloor } from './play.js';
import { FLOOR_COUNT, OFFER_SIZE, type AscentWorld } from './world.js';

/** From a floor's last brick to the offer. */
const CLEAR_TICKS = FOLLOW_THROUGH_TICKS + seconds(0.6);
const LIVES = 4;
const POINTS_PER_LIFE_LEFT = 2000;

function beginFloor(world: AscentWorld, floor: number): void {
  Object.assign(world, freshLevel(world, floor), { floor, offer: [] });
  for (const [perk, copies] of heldIn(world)) perk.onFloor?.(world, copies);
  beginLife(world);
}

function create(setup: ArkapongSetup = {}): AscentWorld {
  const shared = checkSetup(setup, SETUP_FIELDS, 'ascent');
  const empty = emptyWorld(shared, checkAllOptions({ curvedPaddles: true }));
  const plans = planFloors(empty);
  const world: AscentWorld = {
    ...{ ...empty, ...NO_MULTIPLIER, ...freshLevel({ ...empty, plans }, 1) },
    ...{ plans, firstLevel: 1, levelCount: FLOOR_COUNT, floor: 1, won: false, lives: LIVES },
    ...{ offer: [], perks: [], coins: [], flames: [], returns: 0, breaks: 0 },
  };
  beginLife(world);
  return world;
}

function play(world: AscentWorld, fires: boolean): void {
  const hadBoss = !!world.boss;
  playFloor(world, fires);
  settleLevel(world, hadBoss);
  if (world.clearTicks === null) whenNoBallIsLeft(world, endLife, beginLife);
  else Object.assign(world, { coins: [], flames: [] });
}

function leaveFloor(world: AscentWorld, ticks: number): void {
  moveBalls(world, COURT);
  runClear(world, ticks);
  if (ticks < CLEAR_TICKS) return;
  if (world.floor < FLOOR_COUNT) {
    world.offer = drawOffer(world);
    return void world.events.push({ type: 'offer' });
  }
  world.won = true;
  world.score += POINTS_PER_LIFE_LEFT * world.lives;
  world.events.push({ type: 'victory' });
  endGame(world);
}

function take(world: AscentWorld, pick: number | undefined): void {
  const perk = typeof pick === 'number' && world.offer[pick];
  if (!perk) return;
  world.perks = [...world.perks, perk];
  perkNamed(perk).onTake?.(world);
  world.events.push({ type: 'perkTaken', perk }, { type: 'levelStart' });
  beginFloor(world, world.floor + 1);
}

function playTick(world: AscentWorld, input?: ArkapongInput): void {
  followInput(world, 'right', input);
  if (world.clearTicks === null) play(world, input?.fire === true);
  else if (world.offer.length === 0) leaveFloor(world, world.clearTicks + 1);
  else take(world, input?.pick);
}

/** By the byte that stands for each. */
const PICKS = [undefined, ...Array(OFFER_SIZE).keys()];

export const ascent: Engine<ArkapongEngineTypes<AscentWorld>> = {
  version: 1,
  codec: {
    pack: (input, world) => [
      ...campaignCodec.pack(input, world),
      Math.max(0, PICKS.indexOf(input?.pick)),
    ],
    unpack(bytes) {
      const input = campaignCodec.unpack(bytes);
      input.pick = PICKS[bytes.at(-1) ?? 0];
      return input;
    },
  },
  create,
  step: /* @__PURE__ */ stepOf<AscentWorld, ArkapongInput>(draftOf, playTick),
  autopilot: (world) => (world.offer.length > 0 ? { pick: bestPick(world) } : playBricks(world)),
  apply: refuseCommand,
  outcome: ({ score, won }) => ({ score, won }),
};
