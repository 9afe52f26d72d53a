/** How a game answers when its player comes or goes. */
import { hasPlayer, isReducedMotion, type PageState } from '../shell/state.js';
import { offeredLevel, offerOf, type GameShellState } from './state.js';

/** The game lost the focus, left the screen or full screen, or lost the gamepad that it was played with. */
export const hasPlayerLeft = (now: PageState, before: PageState): boolean =>
  (before.focused && !now.focused) ||
  (before.onScreen && !now.onScreen) ||
  (before.isFullscreen && !now.isFullscreen) ||
  (now.device === 'gamepad' && now.padCount < before.padCount);

/** The phone was turned, or the arena was: the player needs a moment to find their place. */
export const hasViewTurned = (now: GameShellState, before: PageState): boolean =>
  // An upright level turns it as the level begins, when there is no place to lose.
  (now.isTurned !== before.isTurned && !now.summary.isUpright) ||
  (now.device === 'touch' && now.isPortrait !== before.isPortrait);

/** A site's controller needs no focus. Like the autopilot, it does not move by itself against a wish for stillness. */
const playsByItself = (state: GameShellState): boolean =>
  state.config.hasController &&
  state.onScreen &&
  state.phase === 'running' &&
  !isReducedMotion(state);

/** A player who has something to go on with gets the title screen, not the autopilot. */
export const shouldOfferToGoOn = (state: GameShellState): boolean =>
  state.driver.yieldsToPlayer && !state.loading && !!(offerOf(state) ?? offeredLevel(state));

export const shouldStartForPlayer = (state: GameShellState): boolean =>
  state.driver.yieldsToPlayer &&
  ((hasPlayer(state) && !state.isPassingThrough) || playsByItself(state)) &&
  !state.featureLoad?.isAwaited &&
  !state.loading;
