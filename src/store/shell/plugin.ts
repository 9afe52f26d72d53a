/** What a feature adds to one shell. Every member but `feature` is optional. */
import type { ComponentType, ReactNode } from 'react';
import type { Cleanup } from '../../devices/listen.js';
import type { Config } from '../config/config.js';
import type { Driver } from '../session/drivers/driver.js';
import type { GameModel, Run } from '../session/model.js';
import type { GameResult, Hideable } from '../types.js';

/** The places on the screens that a plugin can fill, and the props of what it puts there. */
export interface SlotProps {
  /** Over the arena: the hint, the title screen or the pause screen. */
  screen: object;
  /** Beside the hint that the autopilot plays under. */
  hint: object;
  /** The toolbar's reminder of the controls. */
  tip: object;
  /** In the info panel. */
  best: object;
  menu: object;
  /** After the name of the mode, in the same line. */
  modeDetail: object;
  /** On the title, pause and result screens. `isModeShown` where the mode is named above it. */
  runNote: { isModeShown?: boolean };
  /** Before New game. */
  offer: object;
  titleButtons: object;
  titleNotes: object;
  titleFooter: object;
  /** At the end of the row that has Resume, and under that row. */
  pauseButtons: object;
  pauseNotes: object;
  pauseFooter: object;
  /** Among the buttons that open sheets: before Levels and Modes, and after them. */
  firstSheets: object;
  moreSheets: object;
  /** The whole game-over dialog. */
  result: object;
  rankLabel: object;
  figures: object;
  resultNotes: object;
  resultButtons: object;
  /** Beside the result. */
  resultTable: object;
  /** Beside anything that has a replay. `source` is its text, or what fetches that. */
  watchButton: { label: string; source: string | (() => Promise<string>) };
  /** Under the tables of high scores. */
  tableFooter: object;
  /** In the arcade's picker, while no game is chosen. */
  picker: object;
  /** At the top of Help. */
  help: object;
  /** The text on what is stored and sent. */
  privacy: object;
  /** Under that text, in Settings. */
  yourData: object;
}

type Components = {
  readonly [Name in keyof SlotProps]?: ComponentType<SlotProps[Name] & { children?: ReactNode }>;
};

export interface Sheet {
  readonly Content: ComponentType;
  /** The name in the `hide` prop that closes it. */
  readonly hiddenWith?: Hideable;
}

/** Changes to a run that is about to start. False refuses the start. */
export type RunVerdict =
  Partial<Pick<Run, 'setup' | 'ticket' | 'hasHostSeed' | 'isPractice'>> | false | undefined;

export interface ShellPlugin {
  /** The name of its feature. Plugins stand in the order of their features, however late they come. */
  readonly feature: string;
  /** Shown after what stands in each place. */
  readonly slots?: Components;
  /** Given what stands in each place as `children`, to add to it or replace it. */
  readonly wrappers?: Components;
  /** By the name of the message that is their title. */
  readonly sheets?: Readonly<Record<string, Sheet>>;
  /** More members for the game's `ref`. */
  readonly handle?: object;
  /** Runs while the shell is mounted. */
  attach?(root: HTMLElement): Cleanup;
  /** Runs while the shell is mounted with this storage key. */
  watchStorage?(storageKey: string | null): Cleanup;
  /** Overrides the props. Call the shell's `configure()` when the answer would change. */
  adjustConfig?(config: Config): Config;
  /** Called after new props have been applied, and before a game could start by itself. */
  followProps?(): void;
  /** Called before the player's own choice of another run or screen. Call `next` to let it go ahead. */
  beforeChoice?(next: () => void): void;
  /** Called before a new game starts, with the changes of earlier plugins. A promise is waited for, behind the loading screen. */
  beforeRun?(game: GameModel, run: Run): RunVerdict | Promise<RunVerdict>;
  /** Keeps the player's run, so that it can be left without a question. Returns whether it did. */
  keepRun?(): boolean;
  /** More fields for `onGameOver`. */
  describeResult?(driver: Driver): Partial<GameResult>;
}
