import type { SeatedRules } from '../core/seats.js';
import { botInput } from './hunt/bots.js';
import { hunt as engine, type HuntEngineTypes } from './hunt/index.js';
import { MAX_PLAYERS } from './hunt/world.js';

export const hunt: SeatedRules<HuntEngineTypes> = {
  engine,
  choices: [],
  maxSeats: MAX_PLAYERS,
  setupFor: (players) => ({ players }),
  createBot: (seat, difficulty) => ({
    play: (world) => ({
      players: world.scores.map((_, at) =>
        at === seat ? botInput({ ...world, difficulty }, seat) : {},
      ),
    }),
  }),
};
