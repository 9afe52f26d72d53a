/** What a host on this site may choose, and begins with. */
import type { GameShell } from '../../store/session/gameShell.js';
import { modeNamed, type RoomModes } from './mode.js';
import type { RoomSettings } from '../../online/roomProtocol.js';

export function allowedModes(shell: GameShell, modes: RoomModes): string[] {
  const all = Object.keys(modes);
  const allowed = all.filter((mode) => shell.store.getState().config.modes.includes(mode));
  return allowed.length > 0 ? allowed : all.slice(0, 1);
}

/** From the site's props and the player's own settings. */
export function firstSettings(shell: GameShell, modes: RoomModes): RoomSettings {
  const { config, run, settings } = shell.store.getState();
  const allowed = allowedModes(shell, modes);
  const mode = allowed.includes(run.mode) ? run.mode : (allowed[0] as string);
  const chosen = Object.entries(config.setups[mode] ?? {}).filter(([name]) =>
    modeNamed(modes, mode).rules.choices.includes(name),
  );
  return { ...Object.fromEntries(chosen), mode, difficulty: settings.difficulty, bots: 0 };
}
