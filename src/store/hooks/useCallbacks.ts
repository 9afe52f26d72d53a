import { useEffect, useRef } from 'react';
import { errorCalls } from '../session/callbacks.js';
import type { Embed } from '../session/embed.js';
import type { CallbackCall } from '../session/site.js';
import type { EmbedState } from '../session/state.js';

/** Calls the site's latest callbacks for each change of the store, once and in order. */
export function useCallbacks(
  embed: Embed,
  callsFor?: (now: EmbedState, before: EmbedState) => CallbackCall[],
): void {
  // Outlives the effect, which StrictMode runs twice.
  const lastSeen = useRef<EmbedState>(undefined);

  useEffect(() => {
    function tell(): void {
      const [now, before] = [embed.store.getState(), lastSeen.current];
      lastSeen.current = now;
      embed.site.tell(...((before && callsFor?.(now, before)) ?? []), ...errorCalls(now, before));
    }
    tell();
    return embed.store.subscribe(tell);
  }, [embed, callsFor]);
}
