/** The player's best run, played beside the one on show. */
import { bindReplay, decodeReplay } from '../../game/replay/decode.js';
import { statesOf } from '../../game/replay/play.js';
import { ReplayError } from '../../game/replay/replay.js';
import type { GameShell } from '../session/gameShell.js';
import type { GameTypes } from '../session/model.js';
import { tableRows } from '../session/records.js';

/** Its states, one a tick. One that cannot be read ends there, and the game goes on without it. */
function* statesOfBest<T extends GameTypes>({
  game,
  store,
}: GameShell<T>): Generator<T['state'], void> {
  const state = store.getState();
  const [best] = tableRows(game, state);
  const text = best && state.records.replayOf?.(best.id);
  if (!text) return;
  try {
    const bound = bindReplay<T>(decodeReplay(text), game.rules);
    yield bound.first;
    yield* statesOf(bound, bound.first);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
  }
}

/** Makes a function from a tick to the best run's state then. It gives none unless the player is at play. */
export function createGhost<T extends GameTypes>(
  shell: GameShell<T>,
): (tick: number) => T['state'] | undefined {
  let ghost:
    { runId: string; coming: Generator<T['state'], void>; states: T['state'][] } | undefined;
  return (tick) => {
    const { run, driver, phase } = shell.store.getState();
    // A run's first frame goes out before the store says whose it is.
    if (tick === 0 || driver.seat === null || phase === 'ended') return;
    if (ghost?.runId !== run.id) ghost = { runId: run.id, coming: statesOfBest(shell), states: [] };
    while (ghost.states.length <= tick) {
      const { value } = ghost.coming.next();
      if (!value) return;
      ghost.states.push(value);
    }
    return ghost.states[tick];
  };
}
