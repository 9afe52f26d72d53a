import type { Command } from '../devices/keys.js';
import { profileOf } from '../store/scores.js';
import type { GameSession } from './definition.js';

export const toggleMute = (session: GameSession): void =>
  profileOf(session).choose({ muted: !session.store.getState().settings.muted });

/** What a command would do at this moment, if anything. */
export function commandFor(session: GameSession, name: Command): (() => void) | undefined {
  const { status, sheet, error } = session.store.getState();
  if (name === 'mute') return () => toggleMute(session);
  if (error) return;
  if (sheet) return name === 'pause' ? () => session.open(null) : undefined;
  if (name !== 'pause') {
    const isInDialog = status === 'paused' || status === 'over';
    return isInDialog || session.game.quitsInPlay ? session[name] : undefined;
  }
  if (status === 'playing') return session.pause;
  if (status === 'paused') return session.resume;
}
