/** Moves from one run to the next: leaves the last, and loads a driver for the new one. */
import { forgetGestures } from '../../devices/inputs.js';
import { firstStateOf } from '../../game/core/engine.js';
import { seedAfter } from '../../game/core/random.js';
import { CLASSIC } from '../../game/core/rules.js';
import type { Config } from '../config/config.js';
import { createTranslator } from '../config/translate.js';
import { allowsOtherSetups, isHidden } from '../config/restrictions.js';
import { asError } from '../errors.js';
import { createAttractDriver } from './drivers/attract.js';
import type { Driver } from './drivers/driver.js';
import { createLocalDriver } from './drivers/local.js';
import { createPlayerDriver } from './drivers/player.js';
import type { GameModel, GameTypes, Run } from './model.js';
import type { SessionParts } from './parts.js';
import { Planner, planRun, randomSeed, type PlannedRun, type RunChoices } from './planner.js';
import { COUNTDOWN } from './playback.js';
import type { RunLog } from './runLog.js';
import { entryNotice } from './scores.js';
import { isUnderWay, ownState, type EmbedState, type Phase, type SessionState } from './state.js';

export interface Runs<T extends GameTypes = GameTypes> {
  restart(): void;
  /** Starts a new game with these choices, and in this mode if one is named. The game that it leaves stays saved if it is at stake. */
  restartWith(choices: RunChoices<T>, mode?: string): void;
  quit(): void;
  /** Enters the score of an unfinished run, and saves it. Returns what to tell the player, if any. */
  leave(): string | undefined;
  /** Changes the next run, or that of a named mode. Before a game has started, the arena shows it at once. */
  prepare(choices: RunChoices<T>, mode?: string): void;
  /** Leaves the game on show for another mode's title screen. */
  chooseMode(mode: string): void;
}

/** What is known of a saved game beyond its state. */
interface Past {
  readonly log: RunLog;
  readonly hasInput: boolean;
}

/** What the rest of the session may do with runs. */
export interface RunControls<T extends GameTypes = GameTypes> extends Runs<T> {
  /** Starts a game that has been planned elsewhere. Call `leave` first. */
  begin(planned: PlannedRun<T>, past?: Past): void;
  /** Shows the title screen, and neither enters nor saves the game on show. */
  showTitle(notice?: string): void;
  /** Before a game has started, the arena previews the one that the settings would give. */
  refreshPreview(): void;
  /** What is wrong with the props for a mode that has been fetched, if anything. */
  check(config: Config): Error | undefined;
  /** Call after the props or the player's settings have changed. */
  followSettings(before: EmbedState): void;
}

/** The run on show before mounting. It has no random part, so a server renders it alike. */
export function initialRun<T extends GameTypes>(
  { rules }: GameModel<T>,
  { setups, difficulty, autoStart }: Config,
): { run: Run<T>; driver: Driver<T>; phase: Phase } {
  const setup = { ...setups[CLASSIC], difficulty, seed: 0 };
  const state = rules.create(setup);
  return {
    run: { id: '', mode: CLASSIC, setup, seats: [], variant: '', slot: '' },
    driver: autoStart
      ? createAttractDriver<T>(rules, setup, state)
      : createLocalDriver<T>(rules, state, rules.autopilot),
    phase: autoStart ? 'running' : 'idle',
  };
}

export function createRuns<T extends GameTypes>(parts: SessionParts<T>): RunControls<T> {
  const { get, embed, playback, modes, opener, saver } = parts;
  const planner = new Planner(get().game);
  /** Undefined until the game is mounted with good props. */
  let nextSeed: number | undefined;
  let firstSeed = 0;
  let previewSeed = 0;

  const comingSeed = (): number =>
    get().config.locked.includes('seed') ? firstSeed : (nextSeed ?? 0);

  const t: ReturnType<typeof createTranslator> = (name, values) =>
    createTranslator(get().config.messages)(name, values);

  function tell(text: string | undefined): void {
    if (text) embed.notify({ text, color: 'accent', isUrgent: true });
  }

  function problemOf({ setups }: Config, mode: string): Error | undefined {
    if (mode === CLASSIC || !setups[mode]) return;
    try {
      modes.get(mode)?.rules.create({ mode, ...setups[mode] });
    } catch (cause) {
      return asError(cause);
    }
  }

  /** Does something with a mode: at once, unless it has yet to be fetched. */
  function withMode(modeOf: () => string, act: (game: GameModel<T>) => void): void {
    const game = modes.get(modeOf());
    const problem = problemOf(get().config, modeOf());
    if (problem) embed.configure(problem);
    else if (game) act(game);
    else opener.open('mode', () => modes.fetch(modeOf()).then(() => () => withMode(modeOf, act)));
  }

  const withNextMode = (act: (game: GameModel<T>) => void): void =>
    withMode(() => planner.mode, act);

  function plan(game: GameModel<T>, seed: number): PlannedRun<T> {
    planner.carryOver(ownState(get()), playback.ownDriver().getState());
    previewSeed = seed;
    return planner.plan(game, get(), seed);
  }

  function loadPlayer(
    { game, run, recording }: PlannedRun<T>,
    phase: Phase,
    changes?: Partial<SessionState<T>>,
    past?: Past,
  ): void {
    const controls = game.input.createControls(run.seats);
    const driver = createPlayerDriver(recording, controls, embed, {
      reportsEvents: !run.isForeign,
      onTooLong: () => tell(t('tooLongToRecord')),
    });
    driver.countsForScore = !!past?.hasInput;
    playback.load(driver, phase, { game, run, ...changes }, past?.log);
  }

  function loadPreview(isAttract: boolean, changes?: Partial<SessionState<T>>): void {
    const { opening, viewer, room } = get();
    // Whatever ends those shows the preview afresh.
    if (viewer || room || (opening && !modes.get(planner.mode))) return;
    withNextMode((game) => {
      const planned = plan(game, previewSeed);
      if (!isAttract) return loadPlayer(planned, 'idle', changes);
      const { run, recording } = planned;
      const driver = createAttractDriver<T>(game.rules, run.setup, recording.state);
      playback.load(driver, get().phase === 'paused' ? 'paused' : 'running', {
        game,
        run,
        ...changes,
      });
    });
  }

  function refreshPreview(): void {
    const { phase, driver } = get();
    if (phase === 'idle' || driver.yieldsToPlayer) loadPreview(driver.yieldsToPlayer);
  }

  function enterScore(): string | undefined {
    if (!isUnderWay(ownState(get())) || !playback.ownDriver().countsForScore) return;
    playback.enterScore();
    const own = ownState(get());
    return entryNotice(own, own.summary.score);
  }

  function end(): string | undefined {
    saver.detach();
    const text = enterScore();
    saver.finish();
    return text;
  }

  function leave(): string | undefined {
    saver.autosave();
    return enterScore();
  }

  function moveOn(planned: PlannedRun<T>, phase: Phase, past?: Past): void {
    const counts = phase === 'running' && (past || planned.game.input.startsWithCountdown);
    const changes = { sheet: null, countdown: counts ? COUNTDOWN : 0, isPassingThrough: false };
    forgetGestures(embed.inputs);
    opener.abort();
    loadPlayer(planned, phase, { ...changes, opening: null, tabNews: null }, past);
  }

  /** A replay's setup is compared with what New game would give, by the states that they make. */
  function markIfForeign(planned: PlannedRun<T>): PlannedRun<T> {
    const { game, run } = planned;
    if (!run.isPinned) return planned;
    const own: T['setup'] = planner.setupFor(get(), run.setup.seed, run.mode);
    // The player may switch these in any game.
    if ('options' in own && !isHidden(get().config, 'options'))
      own.options = (run.setup as typeof own).options;
    const [given, wanted] = [run.setup, own].map((setup) =>
      JSON.stringify(firstStateOf(game.rules, setup)),
    );
    return { ...planned, run: { ...run, isForeign: given !== wanted } };
  }

  function begin(planned: PlannedRun<T>, past?: Past): void {
    const { mode, seats, isPinned } = planned.run;
    // So that Restart has the same players.
    if (!isPinned) planner.choose({ seats }, mode);
    moveOn(markIfForeign(planned), 'running', past);
  }

  /** `part` deals with the game on show, and gives what to tell the player. */
  function startNext(part: () => string | undefined): void {
    withNextMode((game) => {
      const seed = comingSeed();
      nextSeed = seedAfter(seed);
      const unranked = plan(game, seed);
      planner.spendChoices();
      const text = part();
      // Only now, since the game that has just ended may have used up a ticket.
      const ranked = get().referee?.admit(game, unranked.run);
      moveOn(
        ranked ? planRun(game, get().config, { ...unranked.run, ...ranked }) : unranked,
        'running',
      );
      tell(text);
    });
  }

  function toTitle(part: () => string | undefined): void {
    withNextMode((game) => {
      const text = part();
      moveOn(plan(game, comingSeed()), 'idle');
      tell(text);
    });
  }

  return {
    leave,
    begin,
    refreshPreview,
    restart() {
      if (get().error || nextSeed === undefined) return;
      const { game, run, config } = ownState(get());
      const { mode, setup, seats, isPinned } = run;
      if (!isPinned || !allowsOtherSetups(config)) return startNext(end);
      const text = end();
      moveOn(markIfForeign(planRun(game, config, { mode, setup, seats, isPinned })), 'running');
      tell(text);
    },
    restartWith(choices, mode = planner.mode) {
      if (!get().config.modes.includes(mode)) return;
      planner.mode = mode;
      planner.choose(choices);
      startNext(saver.atStake() ? leave : end);
    },
    quit: () => toTitle(end),
    showTitle: (notice) => toTitle(() => notice),
    chooseMode(mode) {
      withMode(
        () => mode,
        () => {
          planner.mode = mode;
          toTitle(leave);
        },
      );
    },
    prepare(choices, mode) {
      planner.choose(choices, mode);
      refreshPreview();
    },
    check: (config) =>
      problemOf(config, config.mode === get().config.mode ? planner.mode : config.mode),
    followSettings(before) {
      const { config, status, error, canRetry } = get();
      const hasGoodProps = !error || canRetry;
      const lastMode = planner.mode;
      if (
        nextSeed === undefined ||
        config.mode !== before.config.mode ||
        !config.modes.includes(lastMode)
      )
        planner.mode = config.mode;
      planner.carryOver(ownState(get()), playback.ownDriver().getState());
      planner.followProps(config, before.config);
      const describe = (state: EmbedState): string =>
        JSON.stringify([planner.setupFor(state, 0), planner.seatsFor(state), state.config.locked]);

      if (hasGoodProps && (nextSeed === undefined || config.seed !== before.config.seed)) {
        nextSeed = firstSeed = previewSeed = config.seed ?? randomSeed();
        refreshPreview();
      } else if (planner.mode !== lastMode || describe(get()) !== describe(before)) {
        refreshPreview();
      }
      if (status === 'ready' && config.autoStart !== before.config.autoStart)
        loadPreview(config.autoStart, { sheet: null });
    },
  };
}
