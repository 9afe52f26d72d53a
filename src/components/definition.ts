/** A game as the shared code sees it: a value, in a few groups. */
import type { ComponentType } from 'react';
import type { KeyMap } from '../devices/keys.js';
import type { Cleanup } from '../devices/listen.js';
import type { ColorName } from '../devices/palette.js';
import type { Sound } from '../devices/sound/synth.js';
import type { Tune } from '../devices/sound/tune.js';
import type { EventOf, GameState } from '../game/core/rules.js';
import type { Translate } from '../store/config/translate.js';
import type { Feature } from '../store/features/feature.js';
import type { GameShell } from '../store/session/gameShell.js';
import type { GameInput, GameModel, GameModes, GameTypes, Run } from '../store/session/model.js';
import type { GameShellState } from '../store/session/state.js';
import type { CallbackCall } from '../store/shell/host.js';
import type { Notice, Row } from '../store/shell/state.js';
import type { ArenaShape } from './layout/arena.js';
import type { Illustration } from './render/illustration.js';
import type { Renderer } from './render/renderer.js';
import type { TextGrid } from './render/textGrid.js';

export interface GameControls<T extends GameTypes> extends GameInput<T> {
  /** Which of the Restart and Quit keys work in play, and not only in dialogs. */
  readonly hotkeysInPlay?: readonly string[];
  /** Those two keys never ask first. */
  readonly hasInstantHotkeys?: boolean;
  /** Picks this mode's keys from those of all the game's modes. */
  keysOfMode?(keys: KeyMap): KeyMap;
  /** The actions that steer only while the arena is turned. */
  readonly turnedActions?: readonly string[];
  /** The codes of the shortcuts that a player may not bind to an action. */
  readonly reservedKeys?: readonly string[];
  /** Keys that are bound to no action. Help explains them with `<id>.shortcuts`. */
  readonly shortcuts?: {
    isOn(state: GameShellState<T>): boolean;
    handlerOf(code: string, shell: GameShell<T>): (() => void) | undefined;
  };
}

export interface TextPainter<T extends GameTypes = GameTypes> {
  drawText(state: T['state'], grid: TextGrid): void;
}

export interface GameHelp<T extends GameTypes = GameTypes> {
  /** Its pictures. The text for `ball` is in the messages `<id>.ball` and `<id>.ball.help`. */
  readonly legend: Readonly<Record<string, Illustration>>;
  /** Whether a picture's subject can appear in a game with this setup. All can, if left out. */
  isInLegend?(name: string, world: T['state'], state: GameShellState<T>): boolean;
  /** The messages that only Help shows, in English. */
  readonly messages?: Readonly<Record<string, string>>;
}

export interface GameView<T extends GameTypes> {
  /** The values that its components show, as seen from a seat. */
  summarize(state: T['state'], seat: number): T['summary'];
  /** Slows what is shown for effect, as a share of real time. The ticks stay the same. */
  pace?(state: T['state']): number;
  /** Whether the autopilot may come to rest on this state. On any, if left out. */
  isGoodPicture?(state: T['state']): boolean;
  /** How the arena suits its box. `fixed` if left out. */
  readonly shape?: ArenaShape;
  /** A page may hold only a few WebGL contexts, so such a renderer exists only while on screen. */
  readonly usesWebgl?: boolean;
  createRenderer(canvas: HTMLCanvasElement, shell: GameShell<T>): Renderer<T['state']>;
  /** Fetches what draws the arena as characters, for the `terminal` theme. */
  loadTextPainter?(): Promise<TextPainter<T>>;
  loadHelp(): Promise<GameHelp<T>>;
  readonly components: {
    /** Its parts, for a site that gives no children. */
    readonly Layout: ComponentType;
    /** The content of the info panel. */
    readonly Info: ComponentType;
    /** Its own controls, for the menu that stands in for the panels in a small box. */
    readonly MenuControls?: ComponentType;
    /** The way back to whatever opened the game, for its title and result screens. */
    readonly WayBack?: ComponentType;
    /** Shown over the arena. */
    readonly Overlay?: ComponentType;
    /** Replaces New game on the title screen. */
    readonly TitleControls?: ComponentType;
    /** The sheet on which a player picks a level. */
    readonly LevelMap?: ComponentType;
    /** Replaces the one number in the game-over dialog. */
    readonly FinalScore?: ComponentType;
    /** Replaces Restart and Quit there. */
    readonly ResultButtons?: ComponentType;
    /** Shows the details of one of its high scores. */
    readonly ScoreNotes?: ComponentType<{ row: Row }>;
  };
}

export interface Verdict {
  readonly text: string;
  readonly color?: ColorName;
  /** Someone won, which is celebrated. */
  readonly isWin?: boolean;
  /** The player fell short, so not even a best score is celebrated. */
  readonly isLoss?: boolean;
}

export interface GameText<T extends GameTypes> {
  /** Its own messages, in English. */
  readonly messages: Readonly<Record<string, string>>;
  /** Help's first section. The message `<id>.goal` if left out. */
  goal?(summary: T['summary'], t: Translate): string;
  /** Text for a screen reader. It is spoken whenever it changes, so leave the score out. */
  announce?(summary: T['summary'], t: Translate): string;
  /** The game-over dialog's heading. "Game over" if left out. */
  verdict?(summary: T['summary'], t: Translate, run: Run<T>): Verdict;
  /** The notice that an event shows over the arena, if any. */
  notice?(
    event: EventOf<T['state']>,
    state: T['state'],
    t: Translate,
  ): Omit<Notice, 'id'> | undefined;
  /** A few figures of the run so far, by the names of their messages. */
  figures?(state: T['state'], countOf: GameShell<T>['countOf']): Record<string, number | string>;
  /** What a high score is shown as, if not its points. */
  rowScore?(row: Row): string;
  /** Names the level, in a mode that has a table for each. */
  levelName?(summary: T['summary'], t: Translate): string;
  /** Names the level that a saved game has reached. */
  savedLevel?(level: number, t: Translate): string;
  /** The name of the message that explains its controls. `<id>.<device>` if left out. */
  controlsMessage?(state: GameShellState<T>): string | undefined;
}

export interface GameSound<T extends GameTypes> {
  readonly tune?: Tune;
  /** In place of `tune`, where that changes in play. */
  tuneOf?(summary: T['summary']): Tune;
  /** By event type. */
  readonly effects: Readonly<Partial<Record<string, Sound>>>;
  /** An event's sound in place of that, where it depends on the game. */
  effectOf?(type: EventOf<T['state']>['type'], state: T['state']): Sound | undefined;
}

/** What the game adds to the props, ref and callbacks that all games share. */
export interface GameApi<T extends GameTypes> {
  /** The default of the `autoStart` prop. */
  readonly autoStart?: boolean;
  /** Its own part of its setup, from the props. Throws on a bad one. */
  readSetup(props: object): T['setup'];
  /** The same for its other modes, by name. Each is checked in full once it has been fetched. */
  readModeSetups?(props: object, classic: T['setup']): Record<string, T['setup']>;
  /** The fields of its setup that these props control. */
  controlled?(props: object): string[];
  /** Keeps the game under way in step with the props, where one applies at once. */
  followProps?(shell: GameShell<T>): Cleanup;
  /** More members for its `ref`. Getters stay live. */
  extendHandle?(shell: GameShell<T>): object;
  /** The calls of its own callbacks that a change causes. */
  callbacks?(now: GameShellState<T>, before: GameShellState<T>): CallbackCall[];
  /** Where the element differs: it has live attributes in place of the `default…` props. */
  readonly element?: {
    readSetup(attributes: object): T['setup'];
    /** Called when one of the `live` attributes is written, with the setup that they give. */
    applySetup(shell: GameShell<T>, setup: T['setup']): void;
    readonly live: readonly string[];
  };
}

export interface ModePicture extends Illustration {
  /** How long a game usually lasts: one figure, or the least and the most. */
  readonly minutes?: readonly number[];
}

export interface GameDefinition<T extends GameTypes = GameTypes> extends GameModel<T> {
  readonly input: GameControls<T>;
  readonly view: GameView<T>;
  readonly text: GameText<T>;
  readonly sound: GameSound<T>;
  readonly api: GameApi<T>;
  readonly modes?: GameModes<T, GameDefinition> & {
    /** Fetches a picture of each, by its name, for the sheet on which a player picks one. */
    loadPictures?(): Promise<Readonly<Record<string, ModePicture>>>;
  };
  /** Its picture in the arcade. */
  readonly poster?: Illustration;
  /** Set by `withFeatures`. */
  readonly features?: readonly Feature[];
}

/** A game's shell, as components see it. */
export type GameContext<T extends GameTypes = GameTypes> = GameShell<T, GameDefinition<T>>;

/** A definition as a site sees it: a value for `<Game>` or `<Arcade>`. Its other members are private. */
export interface DefinedGame<State extends GameState = GameState, Input = unknown> {
  readonly id: string;
  readonly rules: { step(state: State, input?: Input): State };
}
