import type { ComponentType } from 'react';
import type { Sound } from '../devices/sound/synth.js';
import type { Tune } from '../devices/sound/tune.js';
import type { GameSetup, GameState } from '../game/core/rules.js';
import { useSession } from '../store/context.js';
import type { Translate } from '../store/messages.js';
import type { Play } from '../store/play.js';
import type { Playable } from '../store/playable.js';
import type { Row } from '../store/profile/format.js';
import type { Session } from '../store/session.js';
import type { Report } from '../store/useCallbacks.js';
import type { Drawing } from './arena/Picture.js';
import type { Renderer } from './arena/renderer.js';
import type { TextGrid } from './arena/textGrid.js';

/** Everything that the shared code needs to know of a game. */
export interface GameDefinition<
  State extends GameState = GameState,
  Input = unknown,
  Setup extends GameSetup = GameSetup,
> extends Playable<State, Input, Setup> {
  /** The `autoStart` of a site that does not say. */
  readonly startsAtOnce?: boolean;
  /** Its own part of its setup, from a site's props. Throws on a bad one. */
  readSetup(props: object): Setup;
  /** Its parts, for a site that gives no children. */
  readonly Layout: ComponentType;
  /** The arena's shape, in cells. */
  size(state: State): { columns: number; rows: number };
  createRenderer(canvas: HTMLCanvasElement, session: Session): Renderer<State>;
  /** Draws the arena as characters, for the `terminal` theme. */
  print?(state: State, grid: TextGrid): void;
  /** What the info panel holds. */
  readonly Info: ComponentType;
  /** What it lays over its arena. */
  readonly Overlay?: ComponentType;
  /** The game-over dialog's heading, where "Game over" does not say it all. */
  verdict?(state: State, text: Translate): string;
  /** The hue of that heading. */
  verdictHue?(state: State): string;
  /** Stands in for the one number in the game-over dialog. */
  readonly FinalScore?: ComponentType;
  /** Stands in for New Game on the title screen. */
  readonly TitleControls?: ComponentType;
  /** Shows the `notes` of one of its high scores. */
  readonly Notes?: ComponentType<{ row: Row }>;
  /** What Help shows. The text for `ball` is in the messages `<id>.ball` and `<id>.ball.help`. */
  readonly legend: Readonly<Record<string, Drawing>>;
  readonly tune: Tune;
  /** By the type of event. */
  readonly sounds: Readonly<Partial<Record<string, Sound>>>;
  /** The news for a screen reader. It is spoken whenever it changes, so leave the score out. */
  announce(state: State, text: Translate): string;
  /** Which message names its controls, where that is not always `<id>.<device>`. */
  controlsMessage?(play: Play): string | undefined;
  /** Whether the Restart and Quit keys work in play, and not only in dialogs. */
  readonly quitsInPlay?: boolean;
  /** What a key that has no action does, if anything. */
  shortcut?(code: string, session: Session): (() => void) | undefined;
  /** What its `ref` has beyond the shared actions. Getters stay live. */
  extendHandle?(session: Session): object;
  /** What its own callbacks should hear of a change. */
  reports?(play: Play, before: Play): Report[];
}

export type GameSession = Session<GameDefinition>;

export const useGameSession = (): GameSession => useSession<GameDefinition>();

export const verdictOf = (game: GameDefinition, play: Play, text: Translate): string =>
  game.verdict?.(play.frame.state, text) ?? text('gameOver');
