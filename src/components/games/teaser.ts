/** What the element knows of a game before it has loaded. Each game's `teaser.ts` exports one. */
export interface Teaser {
  readonly title: string;
  /** The settings that the element has for this game alone, and their types. */
  readonly attributes: Readonly<Record<string, 'text' | 'number'>>;
  /** Its poster: three paths in a box of 40 by 22, for walls, pickups and the player. A face is added at 14, 11. */
  readonly strokes: readonly string[];
  /** Fetches anything else that its first frame needs. */
  prefetch?(): Promise<unknown>;
}
