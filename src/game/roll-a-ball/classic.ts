import { refuse } from '../core/check.js';
import type { Engine } from '../core/engine.js';
import { autopilot } from './autopilot.js';
import { codec } from './codec.js';
import { create } from './create.js';
import { step } from './step.js';
import type { RollABallInput, RollABallSetup } from './types.js';
import type { World } from './world.js';

export interface RollABallEngineTypes<State extends World = World> {
  state: State;
  input: RollABallInput;
  command: never;
  setup: RollABallSetup;
}

export const refuseCommand = (_: World, command: unknown): never =>
  refuse('A command', command, 'left out, since Roll a Ball has none');

export const classic: Engine<RollABallEngineTypes> = {
  version: 1,
  codec,
  create,
  step,
  autopilot,
  apply: refuseCommand,
  outcome({ players, winners, cubes }, seat) {
    const scores = players.map(({ score }) => score);
    // Alone, there is nobody to beat but the clock.
    const won = winners.includes(seat) && (players.length > 1 || cubes.length === 0);
    return { score: scores[seat] ?? 0, won, scores, winners: [...winners] };
  },
};
