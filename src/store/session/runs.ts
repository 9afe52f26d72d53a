/** Moves the player's own session from one run to the next. */
import { forgetGestures } from '../../devices/inputs.js';
import { seedAfter } from '../../game/core/random.js';
import { CLASSIC } from '../../game/core/rules.js';
import type { Config } from '../config/config.js';
import { allowsOtherSetups } from '../config/restrictions.js';
import { asError } from '../errors.js';
import type { Shell } from '../shell/shell.js';
import type { ShellState } from '../shell/state.js';
import { admit } from './admission.js';
import { createAttractDriver } from './drivers/attract.js';
import { createLocalDriver } from './drivers/local.js';
import { createPlayerDriver } from './drivers/player.js';
import type { Loader } from './loader.js';
import type { GameModel, GameTypes, Run } from './model.js';
import type { Modes } from './modes.js';
import { createRun, randomSeed, RunConfig, type NewRun, type RunChoices } from './runConfig.js';
import { RunLog } from './runLog.js';
import { COUNTDOWN, type SessionContent } from './session.js';
import type { Stage } from './stage.js';
import { runAtStake } from './stakes.js';
import { localState, type GameShellState, type Phase } from './state.js';

/** What is known of a run that is continued, beyond its state. */
export interface RunHistory {
  readonly log: RunLog;
  readonly hasInput: boolean;
}

/** Ends or leaves the last run, and gives what to tell the player. */
type EndLastRun = () => string | undefined;

/** The run on show before mounting. It has no random part, so a server renders it alike. */
export function initialRun(game: GameModel, config: Config): SessionContent {
  const { rules } = game;
  const setup = { ...config.setups[CLASSIC], difficulty: config.difficulty, seed: 0 };
  const state = rules.create(setup);
  const run = { id: '', mode: CLASSIC, setup, seats: [], variant: '' };
  return config.autoStart
    ? { game, run, driver: createAttractDriver(rules, setup, state), phase: 'running' }
    : { game, run, driver: createLocalDriver(rules, state, rules.autopilot), phase: 'idle' };
}

export class Runs {
  readonly #config: RunConfig<GameTypes>;
  /** Undefined until the game is mounted with good props. */
  #nextSeed: number | undefined;
  #firstSeed = 0;
  #previewSeed = 0;

  constructor(
    private readonly get: () => GameShellState,
    private readonly shell: Shell,
    private readonly stage: Stage,
    private readonly modes: Modes<GameTypes>,
    private readonly loader: Loader,
  ) {
    this.#config = new RunConfig(get().game);
  }

  restart(): void {
    if (this.get().error || this.#nextSeed === undefined) return;
    const { game, run, config } = localState(this.get());
    const { mode, setup, seats, isPinned } = run;
    if (!isPinned || !allowsOtherSetups(config)) return this.#startNext(this.#quit);
    const notice = this.#quit();
    this.begin(createRun(game, { mode, setup, seats, isPinned }));
    this.#notify(notice);
  }

  /** Starts a new game with these choices. A run at stake ends as `leave`, so that it can be saved. */
  restartWith(choices: RunChoices, mode = this.#config.mode): void {
    if (!this.get().config.modes.includes(mode)) return;
    this.#config.mode = mode;
    this.#config.choose(choices);
    this.#startNext(runAtStake(this.stage.local.state) ? this.#leave : this.#quit);
  }

  /** Starts a run that was made elsewhere. Leave the last one first. */
  begin(next: NewRun, history?: RunHistory): void {
    const { mode, seats, isPinned } = next.run;
    // So that Restart has the same players.
    if (!isPinned) this.#config.choose({ seats }, mode);
    const foreign = isPinned && { isForeign: this.#config.isForeign(next, this.get()) };
    const whole = { ...next, run: { ...next.run, ...foreign } };
    if (history) this.#moveOn(whole, 'running', history);
    else this.#start(whole);
  }

  quit(): void {
    this.#toTitle(this.#quit);
  }

  /** Shows the title screen, and tells no feature of the run on show. */
  showTitle(notice?: string): void {
    this.#toTitle(() => notice);
  }

  /** Leaves the game on show for another mode's title screen. */
  chooseMode(mode: string): void {
    this.#withMode(() => {
      this.#config.mode = mode;
      this.#toTitle(this.#leave);
    }, mode);
  }

  /** Changes the next run, or that of a named mode. Before a game has started, the arena shows it at once. */
  prepare(choices: RunChoices, mode?: string): void {
    this.#config.choose(choices, mode);
    this.refreshPreview();
  }

  /** Before a game has started, the arena previews the one that the settings would give. */
  refreshPreview(): void {
    const { phase, driver } = this.stage.local.state;
    if (phase === 'idle' || driver.yieldsToPlayer) this.#loadPreview(driver.yieldsToPlayer);
  }

  /** What is wrong with the props for the next run's mode, if that has been fetched. */
  check(config: Config): Error | undefined {
    const isSameMode = config.mode === this.get().config.mode;
    return this.#problemOf(config, isSameMode ? this.#config.mode : config.mode);
  }

  /** Call after the props or the player's settings have changed. */
  followSettings(before: ShellState): void {
    const { config, status, error, canRetry } = this.get();
    const next = this.#config;
    const [lastMode, isFirst] = [next.mode, this.#nextSeed === undefined];
    if (isFirst || config.mode !== before.config.mode || !config.modes.includes(lastMode))
      next.mode = config.mode;
    this.#carryOver();
    next.followProps(config, before.config);

    const describe = (state: ShellState): string =>
      JSON.stringify([next.setupFor(state, 0), next.seatsFor(state), state.config.locked]);
    const hasGoodProps = !error || canRetry;
    if (hasGoodProps && (isFirst || config.seed !== before.config.seed)) {
      this.#nextSeed = this.#firstSeed = this.#previewSeed = config.seed ?? randomSeed();
      this.refreshPreview();
    } else if (next.mode !== lastMode || describe(this.get()) !== describe(before)) {
      this.refreshPreview();
    }
    if (status === 'ready' && config.autoStart !== before.config.autoStart)
      this.#loadPreview(config.autoStart, { sheet: null });
  }

  readonly #quit: EndLastRun = () => this.stage.local.end('quit');
  readonly #leave: EndLastRun = () => this.stage.local.end('leave');

  #notify(text: string | undefined): void {
    if (text) this.shell.notify({ text, color: 'accent', isUrgent: true });
  }

  #comingSeed(): number {
    return this.get().config.locked.includes('seed') ? this.#firstSeed : (this.#nextSeed ?? 0);
  }

  #problemOf({ setups }: Config, mode: string): Error | undefined {
    if (mode === CLASSIC || !setups[mode]) return;
    try {
      this.modes.get(mode)?.rules.create({ mode, ...setups[mode] });
    } catch (cause) {
      return asError(cause);
    }
  }

  /** Calls `act` with a mode's definition, the next run's by default: at once, unless it must be fetched. */
  #withMode(act: (game: GameModel) => void, named?: string): void {
    const mode = named ?? this.#config.mode;
    const [game, problem] = [this.modes.get(mode), this.#problemOf(this.get().config, mode)];
    if (problem) return this.shell.configure(problem);
    if (game) {
      // A site's rules may throw, and that must stay in the game's box.
      try {
        return act(game);
      } catch (cause) {
        return this.shell.fail(cause);
      }
    }
    const tryAgain = (): void => this.#withMode(act, named);
    const fetchMode = (): Promise<unknown> => this.modes.fetch(named ?? this.#config.mode);
    this.loader.load({ subject: 'mode', run: () => fetchMode().then(() => tryAgain) });
  }

  #carryOver(): void {
    const { state } = this.stage.local;
    this.#config.carryOver(state, state.driver.getState());
  }

  #plan(game: GameModel, seed: number): NewRun {
    this.#carryOver();
    this.#previewSeed = seed;
    return this.#config.plan(game, this.get(), seed);
  }

  #contentOf(next: NewRun, phase: Phase, history?: RunHistory): SessionContent {
    const { game, run } = next;
    const driver = createPlayerDriver(next, this.shell, () =>
      this.stage.local.events.emit('firstInput', undefined),
    );
    driver.countsForScore = !!history?.hasInput;
    const counts = phase === 'running' && (history || game.input.startsWithCountdown);
    const log = history?.log ?? new RunLog();
    return { game, run, driver, phase, log, countdown: counts ? COUNTDOWN : 0 };
  }

  #loadPreview(isAttract: boolean, changes?: Partial<GameShellState>): void {
    const { loading, takeover, phase } = this.get();
    // The preview is loaded again when the takeover or the mode's download ends.
    if (takeover || (loading && !this.modes.get(this.#config.mode))) return;
    this.#withMode((game) => {
      const next = this.#plan(game, this.#previewSeed);
      if (!isAttract) return this.stage.local.load(this.#contentOf(next, 'idle'), changes);
      const driver = createAttractDriver(game.rules, next.run.setup, next.recording.state);
      const content = { game, run: next.run, driver };
      this.stage.local.load({ ...content, phase: phase === 'paused' ? phase : 'running' }, changes);
    });
  }

  #moveOn(next: NewRun, phase: Phase, history?: RunHistory): void {
    forgetGestures(this.shell.inputs);
    this.loader.abort();
    const changes = { sheet: null, loading: null, isPassingThrough: false };
    this.stage.loadLocal(this.#contentOf(next, phase, history), changes);
    if (phase === 'running') this.stage.local.events.emit('runStart', next.run);
  }

  #toTitle(endLastRun: EndLastRun): void {
    this.#withMode((game) => {
      const notice = endLastRun();
      this.#moveOn(this.#plan(game, this.#comingSeed()), 'idle');
      this.#notify(notice);
    });
  }

  #startNext(endLastRun: EndLastRun): void {
    this.#withMode((game) => {
      const seed = this.#comingSeed();
      this.#nextSeed = seedAfter(seed);
      const next = this.#plan(game, seed);
      this.#config.spendChoices();
      // After the last run has ended, since that may change what the plugins answer.
      this.#start(next, endLastRun());
    });
  }

  /** Starts a new game, if the site and the plugins let it. */
  #start(next: NewRun, notice?: string): void {
    let signal: AbortSignal | undefined;
    const finish = (run: Run | false): void => {
      if (!run) return this.showTitle(notice);
      this.#moveOn(run === next.run ? next : createRun(next.game, run), 'running');
      this.#notify(notice);
    };
    const answer = admit(this.shell, next.game, next.run, () => !!signal?.aborted);
    if (!(answer instanceof Promise)) return finish(answer);
    // The last run has ended, so it must not be there to go back to.
    this.showTitle();
    this.loader.load({
      subject: 'mode',
      run(job) {
        signal = job.signal;
        return answer.then((run) => () => finish(run));
      },
    });
  }
}
