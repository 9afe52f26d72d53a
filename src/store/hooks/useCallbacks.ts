import { useEffect, useRef } from 'react';
import { errorCalls, type CallbackCall } from '../session/callbacks.js';
import type { Embed } from '../session/embed.js';
import type { EmbedState } from '../session/state.js';

/** Calls the site's latest callbacks for each change of the store, once and in order. */
export function useCallbacks(
  embed: Embed,
  callbacks: object,
  callsFor?: (now: EmbedState, before: EmbedState) => CallbackCall[],
): void {
  const latest = useRef(callbacks);
  // Outlives the effect, which StrictMode runs twice.
  const lastSeen = useRef<EmbedState>(undefined);
  useEffect(() => {
    latest.current = callbacks;
  });

  useEffect(() => {
    // A callback may restart the game. The calls that this causes are queued behind it.
    const queue: CallbackCall[] = [];
    function flush(): void {
      const [now, before] = [embed.store.getState(), lastSeen.current];
      const isBusy = queue.length > 0;
      queue.push(...((before && callsFor?.(now, before)) ?? []), ...errorCalls(now, before));
      lastSeen.current = now;
      if (isBusy) return;
      for (const [name, detail] of queue) {
        const byName = latest.current as Record<string, ((detail: object) => void) | null>;
        try {
          byName[name]?.call(undefined, { game: embed.id, ...detail });
        } catch (error) {
          // The site's own bug: it goes to the site's error handling, and the game goes on.
          reportError(error);
        }
      }
      queue.length = 0;
    }
    flush();
    return embed.store.subscribe(flush);
  }, [embed, callsFor]);
}
