/** What the element knows before its game has loaded, and shares with the `Embed` afterwards. */
import type { ElementSettings } from './attributes.js';

/** A game's `ref`, as the element sees it. */
export type Handle = Record<string, unknown>;

export type Method = (argument?: unknown) => unknown;

/** A method call that waits for the game. */
export interface Call {
  run(handle: Handle): void;
  /** For when no game is coming. */
  drop?(): void;
}

export interface ElementState {
  readonly settings: ElementSettings;
  /** How many times each setting has been written. */
  readonly writes: Record<string, number>;
  readonly calls: Call[];
  /** An update is due. Calls wait for it, so that `seed = 7; restart()` plays seed 7. */
  isChanged?: boolean;
  /** The game that is wanted did not load. */
  hasFailed?: boolean;
  /** The visitor has pressed the poster, so the game need not ask again. */
  isPressed?: boolean;
  /** Set while a game is on show. */
  handle?: Handle;
}

export const GAME_TAG = 'arkapong-game';

/** What the element shows: a game, or the name of its tag if that is no game's. */
export const gameOf = (settings: ElementSettings): string =>
  String(settings.tag === GAME_TAG ? (settings.game ?? 'arkapong') : settings.tag);

export function dropCalls(state: ElementState): void {
  for (const call of state.calls.splice(0)) call.drop?.();
}

export const emit = (element: Element, type: string, detail: object): unknown =>
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
