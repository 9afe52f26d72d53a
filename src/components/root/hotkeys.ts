import type { Direction } from '../../devices/gamepad.js';
import type { KeyPress } from '../../devices/keyboard.js';
import { isPressingKey, withoutActions, type Hotkey, type KeyMap } from '../../devices/keys.js';
import { moveInGroup, moveInMenu } from '../../devices/menus.js';
import { isHidden } from '../../store/config/restrictions.js';
import type { Embed } from '../../store/session/embed.js';
import { isInRoom } from '../../store/session/room.js';
import { isCovered, offeredSave } from '../../store/session/state.js';
import type { GameSession } from '../games/definition.js';
import { isInModal } from './hostModal.js';

type Handler = () => void;

/** What keys and gamepad buttons do in an embed. A key with no handler is left to the page. */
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

export function toggleMute({ store, changeSettings }: Embed): void {
  changeSettings((profile) => profile.setPreferences({ muted: !store.getState().settings.muted }));
}

/** The hotkeys that work with or without a game. */
export function embedHotkey(embed: Embed, name: Hotkey): Handler | undefined {
  const { sheet, error } = embed.store.getState();
  if (name === 'mute') return () => toggleMute(embed);
  if (name === 'pause' && sheet && !error) return () => embed.openSheet(null);
}

/** Closes a replay, or gives up on what is being opened. */
export function backOut(session: GameSession): Handler | undefined {
  const state = session.store.getState();
  if (isCovered(state) && !state.sheet && !state.error) return session.goBack;
}

/** Does what the screen leads with. */
export function takeLead({ store, resume, player }: GameSession): void {
  const { status, config } = store.getState();
  if (status === 'ready') player.takeOffer();
  else if (status === 'paused') resume();
  else if (status === 'over' && !isHidden(config, 'restart')) player.restart();
}

/** What Restart and Quit do. Over a replay they are about that, and not the game that waits behind it. */
export function leaveAction(
  session: GameSession,
  name: 'restart' | 'quit',
  isInstant = false,
): Handler {
  return () => {
    const state = session.store.getState();
    const { viewer } = state;
    // The room's menu asks before a match is left.
    if (name === 'quit' && isInRoom(state) && state.status === 'playing') session.openSheet('menu');
    else if (!viewer) (isInstant ? session : session.player)[name]();
    else if (name === 'restart') viewer.seek(0);
    else session.goBack();
  };
}

export function gameHotkey(
  session: GameSession,
  name: Hotkey,
  event?: KeyboardEvent,
): Handler | undefined {
  const { status, sheet, error, viewer, room } = session.store.getState();
  if (name === 'mute' || error || (sheet && name === 'pause')) return embedHotkey(session, name);
  if (name !== 'pause') {
    const isInDialog = sheet || status === 'paused' || status === 'over';
    const { hotkeysInPlay, hasInstantHotkeys } = session.game.input;
    return isInDialog || hotkeysInPlay?.includes(name)
      ? leaveAction(session, name, hasInstantHotkeys)
      : undefined;
  }
  if (event?.key === 'Escape' && backOut(session)) return session.goBack;
  if (viewer) return viewer.toggle;
  if (room?.stage === 'joined')
    return status === 'playing' ? () => session.openSheet('menu') : undefined;
  if (room) return event && event.key !== 'Escape' ? undefined : room.leave;
  if (status === 'playing') return session.pause;
  // The Escape after the one that paused is for a host's modal.
  const closesModal = event?.key === 'Escape' && isInModal(event);
  if (status === 'paused' && !closesModal) return session.resume;
}

export const arrowOf = (code: string): Direction | undefined =>
  /^Arrow(.+)/.exec(code)?.[1]?.toLowerCase() as Direction | undefined;

/** What a key does in a game if it neither steers nor is a hotkey. */
export function gameKey(
  session: GameSession,
  { code, isMovement, target }: KeyPress,
): Handler | undefined {
  const state = session.store.getState();
  const { status, sheet, error, isPassingThrough } = state;
  const root = session.root.current;
  if (!root || sheet || error || isCovered(state)) return;
  if (status === 'paused' && target === root && isPressingKey(code)) return session.resume;
  if (status === 'ready' && target === root) {
    // Shift may be a jump, but here it is the start of Shift+Tab.
    const steers = isMovement && !code.startsWith('Shift');
    if (isPressingKey(code)) return () => takeLead(session);
    if (steers && isPassingThrough && !offeredSave(state)) return session.player.takeOffer;
  }
  const arrow =
    status === 'playing' || !target.matches('.akp-part button') ? undefined : arrowOf(code);
  const toolbar = target.closest<HTMLElement>('.akp-toolbar');
  if (toolbar && (arrow === 'left' || arrow === 'right')) return () => moveInGroup(toolbar, arrow);
  // Tab skips an idle game's other buttons, so the arrows lead to them.
  const title = root.querySelector<HTMLElement>('[data-screen=title]');
  if (toolbar && title && arrow === 'up') return () => moveInGroup(title, arrow);
  if (arrow && status === 'ready') return () => moveInMenu(root, arrow);
  const { shortcuts } = session.game.input;
  if (!isMovement && shortcuts?.isOn(state)) return shortcuts.handlerOf(code, session);
}

/** The keys of the mode on show, but for those of what the site hides. The picker, which has no game, has all its own. */
export function keysOfMode(embed: Embed): KeyMap {
  const { settings, config } = embed.store.getState();
  const keys = withoutActions(settings.keys, config.hide);
  return (embed as Partial<GameSession>).game?.input.keysOfMode?.(keys) ?? keys;
}

/** Without the keys that only steer in a turned arena, which would hide hotkeys on some layouts. */
export function keysInForce(session: GameSession): KeyMap {
  const { isTurned } = session.store.getState();
  return withoutActions(
    keysOfMode(session),
    isTurned ? [] : (session.game.input.turnedActions ?? []),
  );
}
