import type { Engine, EngineTypes } from '../core/engine.js';
import { inPlaceOf } from '../core/step.js';
import { orDamaged } from './decode.js';
import { damaged, type Replay, type TimedCommand } from './replay.js';

/**
 * Plays a replay on from a state, and yields the state after each tick and each command. `from`
 * must be the first state or one that a tick gave: the commands at its tick are still to come.
 * A state for which `isKept` is false may be changed by the next tick, which saves copying it.
 */
export function* statesOf<T extends EngineTypes>(
  { replay, engine }: { replay: Replay<T>; engine: Engine<T> },
  from: T['state'],
  isKept: (state: T['state']) => boolean = () => true,
): Generator<T['state'], void> {
  const { ticks, inputs } = replay;
  const width = inputs.length / ticks;
  const coming = replay.commands.filter(({ tick }) => tick >= from.tick).reverse();
  const inPlace = inPlaceOf(engine.step);
  let state = from;
  /** Only the last tick's state may be changed in place. The first state and a command's result may be shared. */
  let stepped: T['state'] | undefined;
  const applyNext = (): T['state'] => engine.apply(state, coming.pop() as TimedCommand<T>);

  for (let tick = from.tick; ; tick++) {
    while (coming.at(-1)?.tick === tick) yield (state = orDamaged(applyNext));
    if (tick === ticks) return;
    if (state.over) throw damaged('it goes on after the game is over.');
    const input = engine.codec.unpack(inputs.subarray(tick * width, (tick + 1) * width));
    const step = state === stepped && !isKept(state) ? inPlace : engine.step;
    yield (state = stepped = step(state, input));
  }
}
