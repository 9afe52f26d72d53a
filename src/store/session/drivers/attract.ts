import { seedAfter } from '../../../game/core/random.js';
import type { GameModel, GameTypes, Run } from '../model.js';
import type { Driver } from './driver.js';
import { createLocalDriver } from './local.js';

/** Attract mode: the autopilot plays one unscored game after another until a player arrives. */
export function createAttractDriver<T extends GameTypes>(
  rules: GameModel<T>['rules'],
  setup: Run<T>['setup'],
  initialState: T['state'],
): Driver<T> {
  let { seed } = setup;
  let game = createLocalDriver(rules, initialState, rules.autopilot);
  return {
    seat: null,
    canPause: true,
    countsForScore: false,
    showsScore: false,
    yieldsToPlayer: true,
    canRun: ({ onScreen, reducedMotion }) => onScreen && !reducedMotion,
    getState: () => game.getState(),
    advance(ticks) {
      const progress = game.advance(ticks);
      if (!game.getState().over) return progress;
      seed = seedAfter(seed);
      const next = rules.create({ ...setup, ...rules.carryOver?.(game.getState()), seed });
      game = createLocalDriver(rules, next, rules.autopilot);
      return { events: [], jumped: true };
    },
    dispatch: (command) => game.dispatch(command),
  };
}
