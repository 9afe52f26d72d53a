/** The element's public types. They import nothing from React, which its users may not have. */
import type { ArkapongOptions } from '../game/arkapong/types.js';
import type { Difficulty, GameState } from '../game/core/rules.js';
import type { GameId, ModeOf } from '../games.js';
import type { GameResult, GameLayout, Status, Theme } from '../store/types.js';

export interface ArkapongGameEventMap extends HTMLElementEventMap {
  /** The game has loaded. It fires again after `game` changes. */
  ready: CustomEvent<{ game: string }>;
  scorechange: CustomEvent<{ game: string; score: number; scores?: number[] }>;
  statuschange: CustomEvent<{ game: string; status: Status }>;
  optionschange: CustomEvent<{ game: string; options: ArkapongOptions }>;
  gameover: CustomEvent<GameResult>;
  gameerror: CustomEvent<{ game: string; error: Error }>;
}

type Listener<Type extends keyof ArkapongGameEventMap> = (
  this: ArkapongGameElement,
  event: ArkapongGameEventMap[Type],
) => void;

/** `<arkapong-game>`. Each setting is also an attribute, in kebab case; the latest write wins. */
export interface ArkapongGameElement extends HTMLElement {
  game?: GameId | 'arcade';
  seed?: number;
  autoStart?: boolean;
  autoFocus?: boolean;
  difficulty?: Difficulty;
  mode?: ModeOf;
  /** As an attribute, names between spaces or commas, or `all`. */
  modes?: string | readonly ModeOf[];
  replay?: string | null;
  shareUrl?: string;
  theme?: Theme;
  layout?: GameLayout;
  muted?: boolean;
  /** `null` or an empty string stores nothing. */
  storageKey?: string | null;
  /** As an attribute, JSON. */
  keys?: Record<string, readonly string[]>;
  /** As an attribute, JSON. */
  messages?: Record<string, string>;
  columns?: number;
  rows?: number;
  maze?: string;
  level?: number;
  levels?: string;
  lastLevel?: number;
  players?: number;
  /** Arkapong's options as they are now. */
  get options(): ArkapongOptions | undefined;
  /** Turns on those that are named, and the others off. */
  set options(on: string | readonly string[] | Partial<ArkapongOptions> | undefined);

  start(): void;
  pause(): void;
  resume(): void;
  restart(): void;
  quit(): void;
  /** Gives the game the keyboard, without scrolling. */
  focus(): void;
  /** Changes the named options, and leaves the others. */
  setOptions(options: Partial<ArkapongOptions>): void;
  /** The engine's state, frozen; null until `ready`. Name the game's state type to read its fields. */
  getState<State extends GameState = GameState>(): State | null;

  addEventListener<Type extends keyof ArkapongGameEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends keyof ArkapongGameEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget['removeEventListener']>): void;
}

type Commands = 'start' | 'pause' | 'resume' | 'restart' | 'quit' | 'setOptions' | 'getState';

/** What a template may set. A number may be written as an attribute's text. */
export type ArkapongGameSettings = {
  [Name in Exclude<keyof ArkapongGameElement, keyof HTMLElement | Commands | 'options'>]?:
    ArkapongGameElement[Name] | (number extends ArkapongGameElement[Name] ? `${number}` : never);
} & { options?: string | readonly string[] | Partial<ArkapongOptions> };
