/** The element's public types. They import nothing from React, which its users may not have. */
import type { ArkapongOptions } from '../game/arkapong/types.js';
import type { Difficulty, GameState } from '../game/core/rules.js';
import type { GameId, ModeOf } from '../games.js';
import type { AnyController, AnyEventDetail } from '../gameTypes.js';
import type {
  BeforeStart,
  GameLayout,
  GameResult,
  GameSettings,
  Hideable,
  Lock,
  ReplayDetail,
  RoomDetail,
  ScoreRow,
  Sprites,
  Status,
  Theme,
  Token,
} from '../store/types.js';

export interface ArkapongGameEventMap extends HTMLElementEventMap {
  /** The game has loaded. It fires again after `game` changes. */
  ready: CustomEvent<{ game: string }>;
  /** The player's score has changed. */
  scorechange: CustomEvent<{ game: string; score: number; scores?: number[] }>;
  /** The game has started, paused or ended, or shows its title screen. */
  statuschange: CustomEvent<{ game: string; status: Status }>;
  /** The game has turned to another mode. */
  modechange: CustomEvent<{ game: string; mode: ModeOf }>;
  /** Arkapong's options have changed. */
  optionschange: CustomEvent<{ game: string; options: ArkapongOptions }>;
  /** The game has ended. The detail has its score and replay. */
  gameover: CustomEvent<GameResult>;
  /** Something has happened in the player's game, such as a brick breaking. */
  gameevent: CustomEvent<AnyEventDetail>;
  /** The player has changed a setting. */
  settingschange: CustomEvent<{ game: string; settings: GameSettings }>;
  /** In the arcade, the player has chosen a game, or the picker, which is null. */
  gamechange: CustomEvent<{ game: GameId | null }>;
  /** The player has begun or stopped watching a replay. */
  replaychange: CustomEvent<ReplayDetail>;
  /** The player has entered or left a room, or its players have changed. */
  roomchange: CustomEvent<RoomDetail>;
  /** A bad setting, or a fault. */
  gameerror: CustomEvent<{ game: string; error: Error }>;
}

type Listener<Type extends keyof ArkapongGameEventMap> = (
  this: ArkapongGameElement,
  event: ArkapongGameEventMap[Type],
) => void;

/** `<arkapong-game>`. Each setting that is not a function is also an attribute, in kebab case; the latest write wins. */
export interface ArkapongGameElement extends HTMLElement {
  /** `arkapong` if left out. */
  game?: GameId | 'arcade';
  /** When the game is fetched: at once (`eager`, if left out), near the screen (`lazy`), or at a press of its poster (`click`). */
  loading?: 'eager' | 'lazy' | 'click';
  /** Makes play repeatable. Random if left out. */
  seed?: number;
  /** Skips the title screen. On by default for Arkapong only. */
  autoStart?: boolean;
  /** Takes the keyboard on loading, without scrolling. */
  autoFocus?: boolean;
  /** `normal` if left out. */
  difficulty?: Difficulty;
  /** `classic` if left out. */
  mode?: ModeOf;
  /** Those that a player may pick. As an attribute, names between spaces or commas, or `all`. */
  modes?: string | readonly ModeOf[];
  /** A replay to watch: its text, or a link that holds it. */
  replay?: string | null;
  /** The address of a page that opens replays. */
  shareUrl?: string;
  /** The address of an `arkapong-server`, for leaderboards and rooms. */
  server?: string | null;
  /** A room to join on that server: its code, or a link that holds it. */
  room?: string | null;
  /** A contest or another board on that server. Its game and rules are played. */
  board?: string | null;
  /** The site's JWT for the player, or as a property, a function that fetches one. */
  token?: Token;
  /** The lives that a game starts with. */
  lives?: number;
  /** Ends the game after this much play. */
  seconds?: number;
  /**
   * Asked before each game. It can stop the game, or give it a seed.
   *
   * @noAttribute
   */
  onBeforeStart?: BeforeStart | null;
  /** `dark` if left out. */
  theme?: Theme;
  /** `auto` if left out. */
  layout?: GameLayout;
  /** Starts without sound. */
  muted?: boolean;
  /** The prefix of the stored keys. `null` or an empty string stores nothing. */
  storageKey?: string | null;
  /** New keys for an action, by `KeyboardEvent.code`. As an attribute, JSON. */
  keys?: Record<string, readonly string[]>;
  /** Replaces any text. As an attribute, JSON. */
  messages?: Record<string, string>;
  /** The language: `de`, `es`, `fr`, `ja`, `pt`, `zh` or `en`, with any region, or `auto` for the browser's. */
  locale?: string;
  /** What the player cannot change. As an attribute, names between spaces or commas. */
  locked?: string | readonly Lock[];
  /** The screens and buttons to leave out. As an attribute, names between spaces or commas. */
  hide?: string | readonly Hideable[];
  /** Images to draw in place of ours. As an attribute, JSON. */
  sprites?: Sprites;
  /** Your own table, shown in place of the device's. As an attribute, JSON. */
  scores?: readonly ScoreRow[] | null;
  /**
   * Asked for each tick's input. `undefined` leaves the tick to the player.
   *
   * @noAttribute
   */
  controller?: AnyController | null;
  /** Arkapong's width in cells, 32 to 200. */
  columns?: number;
  /** Arkapong's height in cells, 18 to 120. */
  rows?: number;
  /** A maze of your own, as text. */
  maze?: string;
  /** The first level. */
  level?: number;
  /** A campaign of your own, as text. */
  levels?: string;
  /** The maze level that wins. */
  lastLevel?: number;
  /** How many play Roll a Ball, 1 to 3. */
  players?: number;
  /** Arkapong's options as they are now. */
  get options(): ArkapongOptions | undefined;
  /** Turns on those that are named, and the others off. */
  set options(on: string | readonly string[] | Partial<ArkapongOptions> | undefined);

  /** Starts a game unless one is under way; resumes a paused one. */
  start(): void;
  /** Pauses play. */
  pause(): void;
  /** Goes on after a short count. */
  resume(): void;
  /** Starts a new game at once. */
  restart(): void;
  /** Stops the game and shows the title screen. */
  quit(): void;
  /** Gives the game the keyboard, without scrolling. */
  focus(): void;
  /** Changes the named options, and leaves the others. */
  setOptions(options: Partial<ArkapongOptions>): void;
  /** The engine's state, frozen; null until `ready`. Name the game's state type to read its fields. */
  getState<State extends GameState = GameState>(): State | null;
  /** A PNG of the arena. It waits for the game to load. */
  snapshot(): Promise<Blob>;
  /** Makes a room on the `server`. `roomchange` gives its code. */
  createRoom(): void;
  /** Takes a room's code, or a link that holds it. */
  joinRoom(code: string): void;
  /** Goes back to the title screen. */
  leaveRoom(): void;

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

type Commands =
  | 'start'
  | 'pause'
  | 'resume'
  | 'restart'
  | 'quit'
  | 'setOptions'
  | 'getState'
  | 'snapshot'
  | 'createRoom'
  | 'joinRoom'
  | 'leaveRoom';

/** What a template may set. A number may be written as an attribute's text. */
export type ArkapongGameSettings = {
  [Name in Exclude<keyof ArkapongGameElement, keyof HTMLElement | Commands | 'options'>]?:
    ArkapongGameElement[Name] | (number extends ArkapongGameElement[Name] ? `${number}` : never);
} & { options?: string | readonly string[] | Partial<ArkapongOptions> };

export type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

type OwnEvent = Exclude<keyof ArkapongGameEventMap, keyof HTMLElementEventMap>;

/** What JSX may set. React 19 sets properties and listens to events; React 18 sets only attributes. */
type OwnJsxProps = ArkapongGameSettings & {
  [Name in keyof ArkapongGameSettings as KebabCase<Name>]:
    | ArkapongGameSettings[Name]
    | (boolean extends ArkapongGameSettings[Name] ? '' | `${boolean}` : never);
} & { [Type in OwnEvent as `on${Type}`]?: (event: ArkapongGameEventMap[Type]) => void } & {
  class?: string;
  ref?:
    | { current: ArkapongGameElement | null }
    | ((element: ArkapongGameElement | null) => void)
    | null;
};

/** With the attributes of any HTML element, which are taken from `Elements`: JSX's list of them all. */
export type ArkapongGameJsxProps<Elements> = OwnJsxProps &
  (Elements extends { span: infer Props } ? Omit<Props, keyof OwnJsxProps> : unknown);
