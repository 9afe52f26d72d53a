import type { Engine } from '../core/engine.js';
import type { SeatedRules } from '../core/seats.js';
import { classic as classicEngine, type RollABallEngineTypes } from './classic.js';
import { MAX_PLAYERS } from './create.js';
import { party as partyEngine } from './party/index.js';
import type { World } from './world.js';

const seated = <State extends World>(
  engine: Engine<RollABallEngineTypes<State>>,
  choices: string[],
): SeatedRules<RollABallEngineTypes<State>> => ({
  engine,
  choices,
  maxSeats: MAX_PLAYERS,
  setupFor: (players) => ({ players }),
  createBot: (_, difficulty) => ({ play: (world) => engine.autopilot({ ...world, difficulty }) }),
});

export const classic = seated(classicEngine, []);
export const party = seated(partyEngine, ['level']);
