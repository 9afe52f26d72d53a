import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { seconds } from '../../game/core/rules.js';
import type { GameContext } from '../definition.js';

const SHOW_TICKS = seconds(20);
/** How much longer it may play to reach a good picture. */
const GRACE_TICKS = seconds(6);

/** Stops the autopilot when nobody has hovered over or focused the game for a while. Either wakes it. */
export function restAutopilot(shell: GameContext, root: HTMLElement): Cleanup {
  const { store, frames, setPage } = shell;
  let isHovered = false;
  let ticks = 0;

  function wake(): void {
    ticks = 0;
    if (store.getState().isResting) setPage({ isResting: false });
  }

  wake();
  return combineCleanups(
    listen(root, {
      pointerenter() {
        isHovered = true;
        wake();
      },
      pointerleave: () => void (isHovered = false),
    }),
    store.subscribe(({ focused, driver, phase }, before) => {
      if (focused || driver !== before.driver || phase !== before.phase) wake();
    }),
    frames.subscribe(({ state }, before) => {
      const { driver, focused, config } = store.getState();
      if (!driver.yieldsToPlayer || config.hasController || focused || isHovered) return;
      // A new game of the autopilot's counts its ticks from 0.
      ticks += Math.max(0, state.tick - before.state.tick);
      const isGood = (): boolean => shell.game.view.isGoodPicture?.(state) ?? true;
      if (ticks >= SHOW_TICKS + GRACE_TICKS || (ticks >= SHOW_TICKS && isGood()))
        setPage({ isResting: true });
    }),
  );
}
