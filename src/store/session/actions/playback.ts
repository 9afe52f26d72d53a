import { isReducedMotion } from '../../shell/state.js';
import { isInMatch, isRunning } from '../state.js';
import type { Actions, Parts } from './parts.js';

/** Advances, pauses and changes the session on show. */
export function playbackActions({
  store,
  shell,
  stage,
}: Parts): Actions<'advance' | 'speed' | 'countOf' | 'dispatch' | 'pause' | 'resume'> {
  const [get, { inputs, host }, { shown, local }] = [store.getState, shell, stage];
  return {
    advance(ticks, blend) {
      const state = get();
      if (!isRunning(state)) return;
      inputs.isTurned = state.isTurned;
      inputs.pads = state.focused && state.padCount > 0 ? inputs.readPads() : [];
      if (shown().isCountingDown && state.game.input.skipsCountdown?.(inputs))
        return shown().countDown(Infinity);
      host.batch(() => shown().advance(ticks, blend));
    },
    speed() {
      const { game, driver } = get();
      const pace = isReducedMotion(get()) ? 1 : (game.view.pace?.(driver.getState()) ?? 1);
      return shown().isCountingDown ? 1 : pace * (driver.speed?.() ?? 1);
    },
    countOf: (type) => shown().state.log.countOf(type),
    dispatch: (command) => (isInMatch(get()) ? shown() : local).dispatch(command),
    pause: () => shown().pause(),
    resume: () => void (get().error ?? get().loading ?? shown().resume()),
  };
}
