import type { SeatedRules } from '../core/seats.js';
import type { ArkapongEngineTypes } from './classic.js';
import type { ArkapongInput, PaddleInput } from './types.js';
import { createBot } from './versus/bot.js';
import { SEAT_SIDES, versus as engine, type VersusWorld } from './versus/index.js';
import type { Side } from './world.js';

export const inputOfSeat = (seat: number, input: PaddleInput): ArkapongInput =>
  seat === 0 ? input : { left: input };

export const versus: SeatedRules<ArkapongEngineTypes<VersusWorld>> = {
  engine,
  maxSeats: SEAT_SIDES.length,
  choices: ['options'],
  setupFor: () => ({}),
  createBot(seat, difficulty) {
    const bot = createBot(SEAT_SIDES[seat] as Side, difficulty);
    return { play: (world) => inputOfSeat(seat, bot(world)) };
  },
};
