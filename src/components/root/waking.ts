/** What wakes a sleeping shell: its box coming near, the focus, or the site's use of it. */
import { watchFocus } from '../../devices/focus.js';
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { NEAR_PIXELS, whenNear } from '../../devices/near.js';
import { windowOf } from '../../devices/page.js';
import type { Shell } from '../../store/shell/shell.js';

function isNear(root: HTMLElement): boolean {
  const { top, right, bottom, left, width } = root.getBoundingClientRect();
  const { innerWidth, innerHeight } = windowOf(root);
  return width > 0 && Math.max(top - innerHeight, -bottom, left - innerWidth, -right) < NEAR_PIXELS;
}

export function wakeWhenWanted({ sleep, setPage }: Shell, root: HTMLElement): Cleanup | undefined {
  // An observer would answer only after the next frame.
  if (sleep.isAwake || isNear(root)) return void sleep.wake();
  const stopWatching = combineCleanups(
    whenNear(root, sleep.wake),
    watchFocus(root, (change) => {
      if (!change.focused) return;
      sleep.wake();
      // The shell's own listeners came too late to see whether this was by Tab.
      setPage(change);
    }),
  );
  return combineCleanups(stopWatching, sleep.whenAwake(stopWatching));
}

/** A `ref` whose every use wakes its shell first. */
export const wakingOnUse = <Handle extends object>({ sleep }: Shell, handle: Handle): Handle =>
  new Proxy(handle, {
    get(target, name) {
      sleep.wake();
      return Reflect.get(target, name);
    },
  });
