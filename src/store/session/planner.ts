/** Decides what the next run is: its mode, setup and seats. */
import { hashOf } from '../../game/core/random.js';
import { CLASSIC } from '../../game/core/rules.js';
import { Recording } from '../../game/replay/recording.js';
import type { Config } from '../config/config.js';
import { DAILY, dateOf, seedOf, today } from './daily.js';
import type { GameModel, GameTypes, Run } from './model.js';
import type { EmbedState } from './state.js';

/** What the player has chosen for coming runs of one mode. It wins over the props. */
export interface RunChoices<T extends GameTypes = GameTypes> {
  readonly setup?: Partial<T['setup']>;
  readonly seats?: Run['seats'];
}

/** A run, with its mode's definition and its game so far. */
export interface PlannedRun<T extends GameTypes> {
  readonly game: GameModel<T>;
  readonly run: Run<T>;
  readonly recording: Recording<T>;
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** A new run. `given` may also hold what the run has in place of what would be worked out. */
export function planRun<T extends GameTypes>(
  game: GameModel<T>,
  config: Config,
  given: Pick<Run<T>, 'mode' | 'setup' | 'seats'> & Partial<Run<T>>,
): PlannedRun<T> {
  const { mode, setup } = given;
  const recording = new Recording<T>(game.id, game.rules, setup);
  const variant = game.scoring.variant?.(recording.state) ?? '';
  // Without what a player switches for one visit, such as the options, or the next would find no save.
  const setupName = [setup.difficulty, variant, mode === DAILY ? '' : config.seed].join();
  const slot = `${game.id}/${mode}/${hashOf(setupName).toString(36)}`;
  const id = Date.now().toString(36) + randomSeed().toString(36);
  return { game, recording, run: { id, variant, slot, ...given } };
}

export class Planner<T extends GameTypes> {
  /** The mode of the next run. */
  mode = CLASSIC;
  readonly #classic: GameModel<T>;
  readonly #choices = new Map<string, RunChoices<T>>();
  readonly #carried = new Map<string, Partial<T['setup']> | undefined>();

  constructor(classic: GameModel<T>) {
    this.#classic = classic;
  }

  choose({ setup, seats }: RunChoices<T>): void {
    const before = this.#choices.get(this.mode);
    this.#choices.set(this.mode, {
      setup: { ...before?.setup, ...setup } as Partial<T['setup']>,
      seats: seats ?? before?.seats,
    });
  }

  /** Notes what the next run of a mode keeps of this one. The first placeholder passes on nothing. */
  carryOver({ game, run }: Omit<PlannedRun<T>, 'recording'>, state: T['state']): void {
    if (run.id && !run.isPinned) this.#carried.set(run.mode, game.rules.carryOver?.(state));
  }

  setupFor({ config, settings }: EmbedState, seed: number, day = today()): Run<T>['setup'] {
    const { mode } = this;
    if (mode === DAILY) {
      return { ...this.#classic.modes?.daily?.(day), difficulty: 'normal', seed: seedOf(day) };
    }
    return {
      ...(mode !== CLASSIC && { mode }),
      ...config.setups[mode],
      ...this.#carried.get(mode),
      ...this.#choices.get(mode)?.setup,
      difficulty: settings.difficulty,
      seed,
    };
  }

  /** `game` is the definition of the mode. */
  plan(game: GameModel<T>, state: EmbedState, seed: number): PlannedRun<T> {
    const [{ mode }, day] = [this, today()];
    return planRun(game, state.config, {
      mode,
      setup: this.setupFor(state, seed, day),
      seats: this.#choices.get(mode)?.seats ?? [],
      ...(mode === DAILY && { variant: dateOf(day) }),
    });
  }
}
