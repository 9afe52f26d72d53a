import type { Embed } from './embed.js';
import type { GameTypes } from './model.js';
import type { Modes } from './modes.js';
import type { Opener } from './opener.js';
import type { Playback } from './playback.js';
import type { Saver } from './saver.js';
import type { SessionState } from './state.js';

/** The lower layers of a session, which those that move from game to game are built on. */
export interface SessionParts<T extends GameTypes = GameTypes> {
  get(): SessionState<T>;
  readonly embed: Embed;
  readonly playback: Playback<T>;
  readonly modes: Modes<T>;
  readonly opener: Opener;
  readonly saver: Saver;
}
