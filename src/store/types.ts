/** Types of the public API that the components and the widget share. Free of React. */

export const THEMES = ['dark', 'light', 'auto', 'terminal', 'contrast'] as const;
export type Theme = (typeof THEMES)[number];

export const LAYOUTS = ['auto', 'compact', 'bare'] as const;
export type GameLayout = (typeof LAYOUTS)[number];

/** `ready` is the title screen, or attract mode before the player's first game. */
export type Status = 'ready' | 'playing' | 'paused' | 'over';

/** How a game ended. */
export interface GameResult {
  game: string;
  score: number;
  won: boolean;
  /** With the same setup and inputs, it replays the game. */
  seed: number;
  /** Time in play, pauses left out. */
  durationMs: number;
  /** The mode that was played. */
  mode?: string;
  /** The whole game as text, for `verifyReplay` or the `replay` prop. Null if it was too long to record. */
  replay?: string | null;
  /** In a game for several, where `score` and `won` are player 1's. */
  scores?: number[];
  /** Indexes into `scores`: several for a tie. */
  winners?: number[];
  /** The time that was set, in a race that was finished. */
  timeMs?: number;
}
