import type { Engine, EngineTypes } from '../core/engine.js';
import { orDamaged } from './decode.js';
import { damaged, type Replay, type TimedCommand } from './replay.js';

/**
 * Plays a replay on from a state, and yields the state after each tick and each command. `from`
 * must be the first state or one that a tick gave: the commands at its tick are still to come.
 */
export function* statesOf<T extends EngineTypes>(
  { replay, engine }: { replay: Replay<T>; engine: Engine<T> },
  from: T['state'],
): Generator<T['state'], void> {
  const { ticks, inputs } = replay;
  const width = inputs.length / ticks;
  const coming = replay.commands.filter(({ tick }) => tick >= from.tick).reverse();
  let state = from;
  const applyNext = (): T['state'] => engine.apply(state, coming.pop() as TimedCommand<T>);

  for (let tick = from.tick; ; tick++) {
    while (coming.at(-1)?.tick === tick) yield (state = orDamaged(applyNext));
    if (tick === ticks) return;
    if (state.over) throw damaged('it goes on after the game is over.');
    const input = engine.codec.unpack(inputs.subarray(tick * width, (tick + 1) * width));
    yield (state = engine.step(state, input));
  }
}
