/** A shell with a game in it: what components and features call. `createGameShell` makes one. */
import type { StoreApi } from 'zustand/vanilla';
import type { EventOf } from '../../game/core/rules.js';
import type { Config } from '../config/config.js';
import type { Shell } from '../shell/shell.js';
import type { Frame } from './frame.js';
import type { Loader } from './loader.js';
import type { GameModel, GameTypes, Run } from './model.js';
import type { PlayerActions } from './playerActions.js';
import type { RunChoices } from './runConfig.js';
import { Runs } from './runs.js';
import type { Stage } from './stage.js';
import type { GameShellState, Offer } from './state.js';

export interface GameShell<
  T extends GameTypes = GameTypes,
  Game extends GameModel<T> = GameModel<T>,
>
  extends Shell, Pick<Stage, 'local' | 'createSession' | 'takeOver'> {
  readonly store: Pick<StoreApi<GameShellState<T>>, keyof Shell['store']>;
  /** The latest frame, for renderers and sound. React does not subscribe to it. */
  readonly frames: Pick<StoreApi<Frame<T['state']>>, keyof Shell['store']>;
  /** The definition of the mode on show. */
  readonly game: Game;
  readonly player: PlayerActions;
  readonly runs: Runs;
  readonly loader: Loader;
  /** With no argument, it applies the same props again. */
  configure(config?: Config | Error): void;
  /** Undefined if the game has no such mode. */
  fetchMode(mode: string): Promise<GameModel | undefined>;
  /** Runs whole ticks of the session on show, and publishes one frame. */
  advance(ticks: number, blend: number): void;
  /** How many times faster than real time ticks should come due. */
  speed(): number;
  /** How often each type of event has happened in the run on show. */
  countOf(type: EventOf<T['state']>['type']): number;
  /** Changes the game that the player plays in. Throws if the command is refused. */
  dispatch(command: T['command']): void;
  /** Starts a game unless one is under way; resumes a paused one. */
  start(): void;
  pause(): void;
  resume(): void;
  restart(): void;
  quit(): void;
  /** Leaves the player's run, so that it may be continued. Returns what to tell them, if anything. */
  leave(): string | undefined;
  /** Cancels what is loading, or else closes the takeover. */
  goBack(): void;
  /** Closes a dialog that lies over the title screen. Returns false if a match refuses another game. */
  makeWay(): boolean;
  setOffer(offer: Offer | null): void;
  /** Changes the next run. */
  prepare(choices: RunChoices<T>, mode?: string): void;
  /** These three are the player's own choices. The first two ask if a game would be lost. */
  restartWith(choices: RunChoices<T>, mode?: string): void;
  chooseMode(mode: string): void;
  chooseSeats(seats: Run['seats']): void;
}
