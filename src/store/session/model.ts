import type { Inputs } from '../../devices/inputs.js';
import type { KeyMap } from '../../devices/keys.js';
import type { Engine, EngineTypes } from '../../game/core/engine.js';
import type { EventOf, SharedSetup } from '../../game/core/rules.js';
import type { Translate } from '../config/translate.js';
import type { Row } from '../shell/state.js';

/**
 * The values of a game that the DOM shows. A tick renders React only if one of them changed, so
 * each game extends this with whatever else its parts show: its level, say, or its clock.
 */
export interface Summary {
  /** This player's. */
  readonly score: number;
  readonly lives: number;
  /** Every seat's, in a game for several. */
  readonly scores?: readonly number[];
  /** In a game of levels. */
  readonly level?: number;
  /** In a game whose setup has `seconds`. */
  readonly secondsLeft?: number;
  /** The setup's `lives`, if it has any. */
  readonly startLives?: number;
  /** The arena's shape, in cells. */
  readonly columns: number;
  readonly rows: number;
  /** It is shown turned, whatever its box. */
  readonly isUpright?: boolean;
}

/** The types of one game. They make its definition, its shell and its hooks type-safe. */
export interface GameTypes extends EngineTypes {
  summary: Summary;
}

/** What steers a seat. `keyboard` includes the mouse, and `stick` is the on-screen one. */
export type SeatControl = 'keyboard' | 'gamepad' | 'stick' | 'bot';

/** A server's signed word that it chose a run's seed. */
export interface RunTicket {
  readonly server: string;
  readonly board: string;
  readonly text: string;
  readonly expiresAt: number;
}

/** One game from its start to its end: what is fixed when it begins. */
export interface Run<T extends GameTypes = GameTypes> {
  /** Also the id of its row in the high scores. */
  readonly id: string;
  /** As the player knows it. A fixed mode is played by another mode's rules, which `setup` names. */
  readonly mode: string;
  /** All that `rules.create` was given. */
  readonly setup: T['setup'] & Omit<SharedSetup, 'mode'>;
  /** By seat. One that is left out is `keyboard`. */
  readonly seats: readonly SeatControl[];
  /** See `GameScoring.variant`. A fixed mode's is its date. */
  readonly variant: string;
  /** Its setup is a replay's, and Restart plays that again. */
  readonly isPinned?: boolean;
  /** That setup is not the site's, so the site is told nothing of its play or score. */
  readonly isForeign?: boolean;
  /** The site chose its seed as it started, so no server ranks it. */
  readonly hasHostSeed?: boolean;
  /** It is neither scored nor saved. */
  readonly isPractice?: boolean;
  /** A server chose its seed, and will rank it. */
  readonly ticket?: RunTicket;
}

/** Maps the state of the devices to the input for one tick. */
export interface Controls<T extends GameTypes = GameTypes> {
  read(inputs: Inputs, state: T['state']): T['input'];
  /** Joins a site's input to the one that was read, so that the seats it leaves out play on. */
  overrule?(own: T['input'], given: T['input']): T['input'];
}

export interface GameInput<T extends GameTypes = GameTypes> {
  /** The default keys of its own actions. */
  readonly keys: KeyMap;
  /** A new game counts three, two, one, as a resumed one does. */
  readonly startsWithCountdown?: boolean;
  /** Whether the player is ready, and the count may end at once. */
  skipsCountdown?(inputs: Inputs): boolean;
  /** Called for each run, so controls may keep state between ticks. */
  createControls(seats: Run['seats']): Controls<T>;
}

export interface GameScoring<T extends GameTypes = GameTypes> {
  /** The details of its row in the high scores, or null if it is not ranked. A row gathers all the run's `notes`. */
  entry(state: T['state'], run: Run<T>): Pick<Row, 'tiebreak' | 'notes'> | null;
  /** A ranked game is the same on every difficulty, so their tables are shown as one. */
  readonly ignoresDifficulty?: boolean;
  /** Names a setup that has its own table, such as a site's maze. Empty for the default. */
  variant?(state: T['state']): string;
  /** The player picks the variant, as they do a level of the tour. All variants then share one slot of saved games. */
  readonly isVariantChosen?: boolean;
  /** A server has boards for it: by points, or by the time of a finished run. */
  readonly board?: 'score' | 'race';
  /** The command that continues a finished game, if the player may play on. */
  continuation?(state: T['state']): T['command'] | null;
  /** What an event earns for good, such as a star. The player's profile keeps each name once. */
  awards?(event: EventOf<T['state']>, run: Run<T>, state: T['state']): string[];
  /** The furthest level that these awards have opened. */
  furthestLevel?(awards: readonly string[], run: Run<T>, summary: T['summary']): number;
}

/** A mode with no rules of its own. It gives the setup and variant of a run that starts now. */
export type FixedMode<T extends GameTypes = GameTypes> = () => Pick<Run<T>, 'setup' | 'variant'>;

/** What a game has beside its classic mode. */
export interface GameModes<T extends GameTypes, Game> {
  /** Each is fetched when chosen, as a whole game of this id. */
  readonly loaders?: Readonly<Record<string, () => Promise<Game>>>;
  /** Those whose setup neither the site nor the player chooses. Features add them. */
  readonly fixed?: Readonly<Record<string, FixedMode<T>>>;
  /** The setup for a day, by its number since 1970, if that is not the default. It may name a mode. */
  setupOfDay?(day: number): T['setup'];
}

/** The part of a game's definition that the store uses. It has no React and no drawing. */
export interface GameModel<T extends GameTypes = GameTypes> {
  /** Its `data-game`, the `game` of its callbacks, and the prefix of its message names. */
  readonly id: string;
  readonly rules: Engine<T> & {
    /** What the next run keeps of this one. It wins over the props. */
    carryOver?(state: T['state']): Partial<T['setup']>;
  };
  readonly input: GameInput<T>;
  readonly view: {
    summarize(state: T['state'], seat: number): T['summary'];
    /** Slows what is shown for effect, as a share of real time. The ticks stay the same. */
    pace?(state: T['state']): number;
  };
  readonly text: {
    readonly messages: Readonly<Record<string, string>>;
    /** Names the level that a saved game has reached. */
    savedLevel?(level: number, t: Translate): string;
  };
  readonly scoring: GameScoring<T>;
  readonly modes?: GameModes<T, GameModel>;
  /** It only tries out a level, so none of its games is at stake. */
  readonly isTrial?: boolean;
}
