import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import type { Shell } from '../../store/shell/shell.js';

type Devices = typeof import('./playerDevices.js');

let fetched: Devices | undefined;

export const fetchDevices = async (): Promise<Devices> =>
  (fetched = await import('./playerDevices.js'));

/**
 * Calls `attach` with the code for sound and gamepads, which is fetched at the first hover or focus.
 * The game plays without it. After a failure, the next change of focus or status tries again.
 */
export function withDevices(
  { store }: Shell,
  root: HTMLElement,
  attach: (devices: Devices) => Cleanup,
): Cleanup {
  if (fetched) return attach(fetched);
  let detach: Cleanup | undefined;
  let isClosed = false;

  function load(): void {
    fetchDevices().then(
      (devices) => isClosed || (detach ??= attach(devices)),
      () => {},
    );
  }

  if (store.getState().focused) load();
  return combineCleanups(
    listen(root, { pointerenter: load }, { once: true }),
    store.subscribe(({ focused, status }, before) => {
      if (!detach && focused && (!before.focused || status !== before.status)) load();
    }),
    () => {
      isClosed = true;
      detach?.();
    },
  );
}
