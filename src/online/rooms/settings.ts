/** What a host on this site may choose, and begins with. */
import type { Session } from '../../store/session/session.js';
import { modeNamed, type RoomModes } from './mode.js';
import type { RoomSettings } from '../roomProtocol.js';

export function allowedModes(session: Session, modes: RoomModes): string[] {
  const all = Object.keys(modes);
  const allowed = all.filter((mode) => session.store.getState().config.modes.includes(mode));
  return allowed.length > 0 ? allowed : all.slice(0, 1);
}

/** From the site's props and the player's own settings. */
export function firstSettings(session: Session, modes: RoomModes): RoomSettings {
  const { config, run, settings } = session.store.getState();
  const allowed = allowedModes(session, modes);
  const mode = allowed.includes(run.mode) ? run.mode : (allowed[0] as string);
  const chosen = Object.entries(config.setups[mode] ?? {}).filter(([name]) =>
    modeNamed(modes, mode).rules.choices.includes(name),
  );
  return { ...Object.fromEntries(chosen), mode, difficulty: settings.difficulty, bots: 0 };
}
