/** Decides what is played next: each run's seed, setup and seats, and the driver that plays it. */
import { forgetGestures, isInUse } from '../../devices/inputs.js';
import { seedAfter } from '../../game/core/random.js';
import type { Config } from '../config/config.js';
import { createTranslator } from '../config/messages.js';
import { createAttractDriver } from './drivers/attract.js';
import type { Driver } from './drivers/driver.js';
import { createLocalDriver } from './drivers/local.js';
import type { Embed } from './embed.js';
import type { GameModel, GameTypes, Run } from './model.js';
import { COUNTDOWN, type Playback } from './playback.js';
import { rankOf } from './scores.js';
import type { EmbedState, Phase, SessionState } from './state.js';

/** What the player has chosen for coming runs. It wins over the props. */
export interface RunChoices<T extends GameTypes = GameTypes> {
  readonly setup?: Partial<T['setup']>;
  readonly seats?: Run['seats'];
}

export interface Runs<T extends GameTypes = GameTypes> {
  restart(): void;
  quit(): void;
  /** Enters the score of a run that is left unfinished. Returns what to tell the player, if any. */
  abandon(): string | undefined;
  /** Changes the next run. Before a game has started, the arena shows it at once. */
  prepare(choices: RunChoices<T>): void;
  /** Call after the props or the player's settings have changed. */
  followSettings(before: EmbedState): void;
}

const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** The run on show before mounting. It has no random part, so a server renders it alike. */
export function initialRun<T extends GameTypes>(
  { rules }: GameModel<T>,
  { setup: ownSetup, difficulty, autoStart }: Config,
): { run: Run<T>; driver: Driver<T>; phase: Phase } {
  const setup = { ...ownSetup, difficulty, seed: 0 };
  const state = rules.create(setup);
  return {
    run: { id: '', setup, seats: [], variant: '' },
    driver: autoStart
      ? createAttractDriver<T>(rules, setup, state)
      : createLocalDriver(rules, state, rules.autopilot),
    phase: autoStart ? 'running' : 'idle',
  };
}

export function createRuns<T extends GameTypes>(
  game: GameModel<T>,
  get: () => SessionState<T>,
  { inputs, notify }: Embed,
  playback: Playback<T>,
): Runs<T> {
  const { rules } = game;
  let choices: RunChoices<T> = {};
  /** Undefined until the game is mounted with good props. */
  let nextSeed: number | undefined;

  function setupFor({ config, settings }: EmbedState, seed: number): Run<T>['setup'] {
    const kept = nextSeed === undefined ? {} : rules.carryOver?.(playback.frames.getState().state);
    return { ...config.setup, ...kept, ...choices.setup, difficulty: settings.difficulty, seed };
  }

  function createRun(seed: number): { run: Run<T>; state: T['state'] } {
    const setup = setupFor(get(), seed);
    const state = rules.create(setup);
    const id = Date.now().toString(36) + randomSeed().toString(36);
    const variant = game.scoring.variant?.(state) ?? '';
    return { run: { id, setup, seats: choices.seats ?? [], variant }, state };
  }

  function loadLocal(seed: number, phase: Phase, changes?: Partial<SessionState<T>>): void {
    const { run, state } = createRun(seed);
    const controls = game.input.createControls(run.seats);
    const driver = createLocalDriver(rules, state, (current) => {
      // A game that played itself out, with nobody there, is nobody's score.
      driver.countsForScore ||= isInUse(inputs);
      const input = controls.read(inputs, current);
      inputs.tapped = [];
      return input;
    });
    playback.load(driver, phase, { run, ...changes });
  }

  function loadAttract(seed: number, phase: Phase, changes?: Partial<SessionState<T>>): void {
    const { run, state } = createRun(seed);
    playback.load(createAttractDriver<T>(rules, run.setup, state), phase, { run, ...changes });
  }

  /** Before a game has started, the arena previews the one that the settings would give. */
  function refreshPreview(seed: number): void {
    const { phase, driver } = get();
    if (phase === 'idle') loadLocal(seed, phase);
    else if (driver.yieldsToPlayer) loadAttract(seed, phase);
  }

  function abandon(): string | undefined {
    const { status, driver, config, summary } = get();
    if ((status !== 'playing' && status !== 'paused') || !driver.countsForScore) return;
    playback.enterScore();
    const rank = rankOf(game, get());
    if (rank)
      return createTranslator(config.messages)('scoreEntered', { score: summary.score, rank });
  }

  /** Leaves the run on show for a new one. */
  function moveOn(seed: number, phase: Phase, countdown = 0): void {
    const text = abandon();
    forgetGestures(inputs);
    loadLocal(seed, phase, { sheet: null, countdown, isPassingThrough: false });
    if (text) notify({ text, color: 'accent', isUrgent: true });
  }

  return {
    abandon,
    restart() {
      if (get().error || nextSeed === undefined) return;
      const seed = nextSeed;
      nextSeed = seedAfter(seed);
      moveOn(seed, 'running', game.input.startsWithCountdown ? COUNTDOWN : 0);
    },
    quit: () => moveOn(nextSeed ?? 0, 'idle'),
    prepare({ setup, seats = choices.seats }) {
      choices = { setup: { ...choices.setup, ...setup } as RunChoices<T>['setup'], seats };
      refreshPreview(get().run.setup.seed);
    },
    followSettings(before) {
      const { config, status, error, canRetry } = get();
      const hasGoodProps = !error || canRetry;
      const describe = (state: EmbedState): string => JSON.stringify(setupFor(state, 0));
      if (hasGoodProps && (nextSeed === undefined || config.seed !== before.config.seed)) {
        const seed = config.seed ?? randomSeed();
        // Before the seed is set, so that the first run takes nothing over from the placeholder.
        refreshPreview(seed);
        nextSeed = seed;
      } else if (describe(get()) !== describe(before)) {
        refreshPreview(get().run.setup.seed);
      }

      if (status !== 'ready' || config.autoStart === before.config.autoStart) return;
      if (config.autoStart) loadAttract(get().run.setup.seed, 'running', { sheet: null });
      else loadLocal(get().run.setup.seed, 'idle', { sheet: null });
    },
  };
}
