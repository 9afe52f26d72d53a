import { refuse } from '../core/check.js';
import type { Engine } from '../core/engine.js';
import { autopilot } from './autopilot.js';
import { codec } from './codec.js';
import { create } from './create.js';
import { step } from './step.js';
import type { RollABallInput, RollABallRules, RollABallSetup } from './types.js';
import type { World } from './world.js';

export interface RollABallEngineTypes {
  state: World;
  input: RollABallInput;
  command: never;
  setup: RollABallSetup;
}

export const engine: Engine<RollABallEngineTypes> = {
  version: 1,
  codec,
  create,
  step,
  autopilot,
  apply: (_, command) => refuse('A command', command, 'left out, since Roll a Ball has none'),
  outcome({ players, winners, cubes }, seat) {
    const scores = players.map(({ score }) => score);
    // Alone, there is nobody to beat but the clock.
    const won = winners.includes(seat) && (players.length > 1 || cubes.length === 0);
    return { score: scores[seat] ?? 0, won, scores, winners: [...winners] };
  },
};

/**
 * The rules of Roll a Ball.
 *
 * @example
 * const state = rollABall.step(rollABall.create({ players: 2 }), { players: [{ x: 1 }, { jump: true }] });
 */
export const rollABall: RollABallRules = { create, step, autopilot };
