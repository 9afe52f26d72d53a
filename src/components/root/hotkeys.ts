import type { Hotkey, KeyMap } from '../../devices/keys.js';
import { profileFor } from '../../store/profile/profile.js';
import type { Embed } from '../../store/session/embed.js';
import type { GameSession } from '../games/definition.js';

type Handler = () => void;

/** What keys and gamepad buttons do in an embed. A key with no handler is left to the page. */
export interface InputHandlers {
  /** For a gamepad's Start, when there is nothing to pause. */
  start: Handler;
  /** The keys in force, if they are not simply those of the settings. */
  keys?(): KeyMap;
  hotkey(name: Hotkey): Handler | undefined;
  /** For a key that is bound to no action. */
  shortcut?(code: string): Handler | undefined;
}

export function toggleMute({ store }: Embed): void {
  const { config, settings } = store.getState();
  profileFor(config.storageKey).setPreferences({ muted: !settings.muted });
}

/** The hotkeys that work with or without a game. */
export function embedHotkey(embed: Embed, name: Hotkey): Handler | undefined {
  const { sheet, error } = embed.store.getState();
  if (name === 'mute') return () => toggleMute(embed);
  if (name === 'pause' && sheet && !error) return () => embed.openSheet(null);
}

export function gameHotkey(session: GameSession, name: Hotkey): Handler | undefined {
  const { status, sheet, error } = session.store.getState();
  if (name === 'mute' || sheet || error) return embedHotkey(session, name);
  if (name !== 'pause') {
    const isInDialog = status === 'paused' || status === 'over';
    return isInDialog || session.game.input.quitsInPlay ? session[name] : undefined;
  }
  if (status === 'playing') return session.pause;
  if (status === 'paused') return session.resume;
}

/** Without the keys that only steer in a turned arena, which would hide hotkeys on some layouts. */
export function keysInForce({ game, store }: GameSession): KeyMap {
  const { settings, isTurned } = store.getState();
  const unused = isTurned ? [] : (game.input.turnedActions ?? []);
  return Object.fromEntries(
    Object.entries(settings.keys).filter(([name]) => !unused.includes(name)),
  );
}
