/** A built-in game's `step` copies the state and changes the copy. A caller that needs only the last state can skip the copy. */
import type { GameState, Mutable } from './rules.js';

export interface Step<State = GameState, Input = unknown> {
  (state: State, input?: Input): State;
  /** Plays the next tick on a state that this step returned, that is not over, and that nobody else holds. */
  inPlace?: (state: State, input?: Input) => State;
}

/** `draftOf` gives a copy that `play` may change. */
export function stepOf<World extends Mutable<GameState>, Input>(
  draftOf: (world: World) => World,
  play: (world: World, input?: Input) => void,
): Step<World, Input> {
  function inPlace(world: World, input?: Input): World {
    world.tick++;
    world.events = [];
    play(world, input);
    return world;
  }
  const step = (before: World, input?: Input): World =>
    before.over ? before : inPlace(draftOf(before), input);
  return Object.assign(step, { inPlace });
}

/** The quickest way to play on from a state that `step` returned, and that nobody else holds. */
export const inPlaceOf = <State, Input>(step: Step<State, Input>): Step<State, Input> =>
  step.inPlace ?? step;
