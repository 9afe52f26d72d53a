/** How a game answers when its player comes or goes. */
import { hasPlayer, type PageState, type SessionState } from './state.js';

/** The game lost the focus, left the screen or full screen, or lost the gamepad that it was played with. */
export const hasPlayerLeft = (now: PageState, before: PageState): boolean =>
  (before.focused && !now.focused) ||
  (before.onScreen && !now.onScreen) ||
  (before.isFullscreen && !now.isFullscreen) ||
  (now.device === 'gamepad' && now.padCount < before.padCount);

/** The phone was turned, or the arena was: the player needs a moment to find their place. */
export const hasViewTurned = (now: PageState, before: PageState): boolean =>
  now.isTurned !== before.isTurned ||
  (now.device === 'touch' && now.isPortrait !== before.isPortrait);

export const shouldStartForPlayer = (state: SessionState): boolean =>
  state.driver.yieldsToPlayer && hasPlayer(state) && !state.isPassingThrough;
