/** Decides what the next run is: its mode, setup and seats. */
import { firstStateOf } from '../../game/core/engine.js';
import { CLASSIC } from '../../game/core/rules.js';
import { Recording } from '../../game/replay/recording.js';
import type { Config } from '../config/config.js';
import { isHidden, setupLocks } from '../config/restrictions.js';
import { unlocked } from '../config/settings.js';
import type { ShellState } from '../shell/state.js';
import type { GameModel, GameTypes, Run } from './model.js';

/** What the player has chosen for coming runs of one mode. It wins over the props. */
export interface RunChoices<T extends GameTypes = GameTypes> {
  readonly setup?: Partial<T['setup']>;
  readonly seats?: Run['seats'];
}

/** A run, with its mode's definition and its game so far. */
export interface NewRun<T extends GameTypes = GameTypes> {
  readonly game: GameModel<T>;
  readonly run: Run<T>;
  readonly recording: Recording<T>;
}

const without = <Setup extends object>(
  setup: Setup | undefined,
  names: readonly string[],
): Partial<Setup> =>
  Object.fromEntries(
    Object.entries(setup ?? {}).filter(([name]) => !names.includes(name)),
  ) as Partial<Setup>;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const newRunId = (): string => Date.now().toString(36) + randomSeed().toString(36);

/** Under which a mode's seats are stored. */
export const seatsName = ({ id }: { id: string }, mode: string): string => `${id}/${mode}`;

/** A new run. `given` may also hold what the run has in place of what would be worked out. */
export function createRun<T extends GameTypes>(
  game: GameModel<T>,
  given: Pick<Run<T>, 'mode' | 'setup' | 'seats'> & Partial<Run<T>>,
): NewRun<T> {
  const recording = new Recording<T>(game.id, game.rules, given.setup);
  const variant = game.scoring.variant?.(recording.state) ?? '';
  return { game, recording, run: { id: newRunId(), variant, ...given } };
}

/** Gathers the next run's setup from the props, the player's choices and what the last run left. */
export class RunConfig<T extends GameTypes> {
  /** The mode of the next run. */
  mode = CLASSIC;
  readonly #classic: GameModel<T>;
  readonly #choices = new Map<string, RunChoices<T>>();
  readonly #carried = new Map<string, Partial<T['setup']> | undefined>();
  #lastCarrier: Run<T> | undefined;
  /** The id of a run that began under other props, and so passes on nothing. */
  #outdated = '';

  constructor(classic: GameModel<T>) {
    this.#classic = classic;
  }

  choose({ setup, seats }: RunChoices<T>, mode = this.mode): void {
    const before = this.#choices.get(mode);
    this.#choices.set(mode, {
      setup: { ...before?.setup, ...setup } as Partial<T['setup']>,
      seats: seats ?? before?.seats,
    });
  }

  /** Call as a run starts with the chosen setup. From then on, what it carries over decides. */
  spendChoices(): void {
    this.#choices.set(this.mode, { seats: this.#choices.get(this.mode)?.seats });
  }

  /** A site's new props for a mode win over what its last run left. Classic's are read once. */
  followProps(config: Config, before: Config): void {
    const { setups } = config;
    const newLocks = setupLocks(config).filter((lock) => !before.locked.includes(lock));
    if (newLocks.length > 0) this.#forget(newLocks);
    for (const [mode, setup] of Object.entries(setups)) {
      if (mode === CLASSIC || JSON.stringify(setup) === JSON.stringify(before.setups[mode]))
        continue;
      this.#choices.set(mode, { seats: this.#choices.get(mode)?.seats });
      this.#carried.delete(mode);
      if (this.#lastCarrier?.mode === mode) this.#outdated = this.#lastCarrier.id;
    }
  }

  /** Drops what the player chose before it was locked. */
  #forget(locks: readonly string[]): void {
    for (const [mode, setup] of this.#carried) this.#carried.set(mode, without(setup, locks));
    if (!locks.includes('players')) return;
    for (const [mode, { setup }] of this.#choices) this.#choices.set(mode, { setup });
  }

  /** Notes what the next run of a mode keeps of this one. The first placeholder passes on nothing. */
  carryOver({ game, run }: Omit<NewRun<T>, 'recording'>, state: T['state']): void {
    this.#lastCarrier = run;
    if (!run.id || run.isPinned || run.id === this.#outdated) return;
    this.#carried.set(run.mode, game.rules.carryOver?.(state));
  }

  /** Those chosen on this visit, or else on an earlier one. */
  seatsFor({ config, preferences }: ShellState): Run['seats'] {
    const stored = unlocked(preferences, config.locked).seats;
    return (
      this.#choices.get(this.mode)?.seats ?? stored?.[seatsName(this.#classic, this.mode)] ?? []
    );
  }

  setupFor({ config, settings }: ShellState, seed: number, mode = this.mode): Run<T>['setup'] {
    const fixed = this.#classic.modes?.fixed?.[mode];
    if (fixed) return fixed().setup;
    // Locked options do carry over, since only the site's own `setOptions` can have changed them.
    const held = [...config.locked.filter((lock) => lock !== 'options'), ...config.controlled];
    return {
      ...(mode !== CLASSIC && { mode }),
      ...config.setups[mode],
      ...without({ ...this.#carried.get(mode), ...this.#choices.get(mode)?.setup }, held),
      difficulty: settings.difficulty,
      seed,
    };
  }

  /** `game` is the definition of the mode. */
  plan(game: GameModel<T>, state: ShellState, seed: number): NewRun<T> {
    const { mode } = this;
    return createRun(game, {
      mode,
      setup: this.setupFor(state, seed),
      seats: this.seatsFor(state),
      ...this.#classic.modes?.fixed?.[mode]?.(),
    });
  }

  /** Whether a setup differs from the one that New game would give, by the states that they make. */
  isForeign({ game, run }: NewRun<T>, state: ShellState): boolean {
    const own: T['setup'] = this.setupFor(state, run.setup.seed, run.mode);
    // The player may switch these in any game.
    if ('options' in own && !isHidden(state.config, 'options'))
      own.options = (run.setup as typeof own).options;
    const [given, wanted] = [run.setup, own].map((setup) =>
      JSON.stringify(firstStateOf(game.rules, setup)),
    );
    return given !== wanted;
  }
}
