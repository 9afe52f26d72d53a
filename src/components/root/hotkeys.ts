import type { KeyPress } from '../../devices/keyboard.js';
import { isPressingKey, type Hotkey, type KeyMap } from '../../devices/keys.js';
import { arrowOf, moveInGroup, moveInMenu } from '../../devices/menus.js';
import { isHidden } from '../../store/config/restrictions.js';
import { leaveAction } from '../../store/session/playerActions.js';
import { isCovered, offerOf } from '../../store/session/state.js';
import { toggleMute, type Shell } from '../../store/shell/shell.js';
import type { GameContext } from '../definition.js';
import { isInModal } from './hostModal.js';

type Handler = () => void;

/** What keys and gamepad buttons do in a shell. A key with no handler is left to the page. */
export interface InputHandlers {
  /** For a gamepad's Start, when there is nothing to pause. */
  start: Handler;
  /** For a gamepad's B, where it has more to do than the pause key. */
  back?(): Handler | undefined;
  /** The keys in force, if they are not simply those of the settings. */
  keys?(): KeyMap;
  /** `event` is left out for a gamepad's button. */
  hotkey(name: Hotkey, event?: KeyboardEvent): Handler | undefined;
  otherKey(press: KeyPress): Handler | undefined;
}

/** The hotkeys that work with or without a game. */
export function shellHotkey(shell: Shell, name: Hotkey): Handler | undefined {
  const { sheet, error } = shell.store.getState();
  if (name === 'mute') return () => toggleMute(shell);
  if (name === 'pause' && sheet && !error) return () => shell.openSheet(null);
}

/** Closes what is being watched, or cancels what is loading. */
export function backOut(shell: GameContext): Handler | undefined {
  const state = shell.store.getState();
  if (isCovered(state) && !state.sheet && !state.error) return shell.goBack;
}

/** Does what the screen leads with. */
export function primaryAction({ store, resume, player }: GameContext): void {
  const { status, config } = store.getState();
  if (status === 'ready') player.takeOffer();
  else if (status === 'paused') resume();
  else if (status === 'over' && !isHidden(config, 'restart')) player.restart();
}

export function gameHotkey(
  shell: GameContext,
  name: Hotkey,
  event?: KeyboardEvent,
): Handler | undefined {
  const { status, sheet, error, takeover } = shell.store.getState();
  if (name === 'mute' || error || (sheet && name === 'pause')) return shellHotkey(shell, name);
  if (name !== 'pause') {
    const isInDialog = sheet || status === 'paused' || status === 'over';
    const { hotkeysInPlay, hasInstantHotkeys } = shell.game.input;
    return isInDialog || hotkeysInPlay?.includes(name)
      ? leaveAction(shell, name, hasInstantHotkeys)
      : undefined;
  }
  if (event?.key === 'Escape' && backOut(shell)) return shell.goBack;
  if (takeover) return takeover.handlerOf?.('pause', event?.key);
  if (status === 'playing') return shell.pause;
  // The Escape after the one that paused is for a host's modal.
  const closesModal = event?.key === 'Escape' && isInModal(event);
  if (status === 'paused' && !closesModal) return shell.resume;
}

/** What a key does in a game if it neither steers nor is a hotkey. */
export function gameKey(
  shell: GameContext,
  { code, isMovement, target }: KeyPress,
): Handler | undefined {
  const state = shell.store.getState();
  const { status, sheet, error, isPassingThrough } = state;
  const root = shell.root.current;
  if (!root || sheet || error || isCovered(state)) return;
  if (status === 'paused' && target === root && isPressingKey(code)) return shell.resume;
  if (status === 'ready' && target === root) {
    // Shift may be a jump, but here it is the start of Shift+Tab.
    const steers = isMovement && !code.startsWith('Shift');
    if (isPressingKey(code)) return () => primaryAction(shell);
    if (steers && isPassingThrough && !offerOf(state)) return shell.player.takeOffer;
  }
  const arrow =
    status === 'playing' || !target.matches('.akp-part button') ? undefined : arrowOf(code);
  const toolbar = target.closest<HTMLElement>('.akp-toolbar');
  if (toolbar && (arrow === 'left' || arrow === 'right')) return () => moveInGroup(toolbar, arrow);
  // Tab skips an idle game's other buttons, so the arrows lead to them.
  const title = root.querySelector<HTMLElement>('[data-screen=title]');
  if (toolbar && title && arrow === 'up') return () => moveInGroup(title, arrow);
  if (arrow && status === 'ready') return () => moveInMenu(root, arrow);
  const { shortcuts } = shell.game.input;
  if (!isMovement && shortcuts?.isOn(state)) return shortcuts.handlerOf(code, shell);
}
