import { useEffect, useRef } from 'react';
import { errorCalls } from '../session/callbacks.js';
import type { CallbackCall } from '../shell/host.js';
import type { Shell } from '../shell/shell.js';
import type { ShellState } from '../shell/state.js';

/** Calls the site's latest callbacks for each change of the store, once and in order. */
export function useCallbacks(
  shell: Shell,
  callsFor?: (now: ShellState, before: ShellState) => CallbackCall[],
): void {
  // Outlives the effect, which StrictMode runs twice.
  const lastSeen = useRef<ShellState>(undefined);

  useEffect(() => {
    function report(): void {
      const [now, before] = [shell.store.getState(), lastSeen.current];
      lastSeen.current = now;
      shell.host.emit(...((before && callsFor?.(now, before)) ?? []), ...errorCalls(now, before));
    }
    report();
    return shell.store.subscribe(report);
  }, [shell, callsFor]);
}
