import { createStore, type StoreApi } from 'zustand/vanilla';
import { readPads } from '../devices/gamepad.js';
import { createInputs, type Inputs } from '../devices/inputs.js';
import { seedAfter } from '../game/core/random.js';
import type { GameEvent, GameSetup, GameState } from '../game/core/rules.js';
import type { Config } from './config.js';
import type { GameHandle } from './handle.js';
import { isSame } from './isSame.js';
import {
  COUNTDOWN_TICKS,
  firstPlay,
  isMereMotion,
  isRunning,
  stillFrame,
  type Frame,
  type PageNews,
  type Play,
  type SheetName,
} from './play.js';
import type { Playable, Summary } from './playable.js';
import type { ProfileData } from './profile/profile.js';
import { settingsOf } from './settings.js';

const MAX_NOTICES = 3;

/** One mounted game: its store, and everything that changes it. */
export interface Session<Game extends Playable = Playable> extends Omit<GameHandle, 'getState'> {
  readonly game: Game;
  /** Written every frame. */
  readonly store: StoreApi<Play>;
  /** Follows `store`, but sits out the frames that change nothing outside the arena. */
  readonly shell: StoreApi<Play>;
  readonly inputs: Inputs;
  /** The game's root element, while mounted. */
  readonly root: { current: HTMLDivElement | null };
  /** Opens Help, Settings or the like; null closes it. */
  open(sheet: SheetName | null): void;
  /** Follows the site's settings, or shows what is wrong with them. */
  configure(config: Config | Error): void;
  noteProfile(profile: ProfileData): void;
  notePage(news: Partial<PageNews>): void;
  /** Runs whole ticks, and writes the store once. */
  advance(ticks: number, blend: number): void;
  /** Changes the state between ticks. */
  edit<State extends GameState>(change: (state: State) => State): void;
  notify(text: string, hue?: string): void;
  /** Stops play and shows the cause in the game's box. */
  fail(cause: unknown): void;
  /** Tells of a refused command, in a notice and through `onError`. Play goes on. */
  warn(cause: unknown): void;
}

export const asError = (cause: unknown): Error =>
  cause instanceof Error ? cause : new Error(String(cause));

const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export function createSession<Game extends Playable>(
  game: Game,
  first: Config | Error,
): Session<Game> {
  const inputs = createInputs();
  const root: Session['root'] = { current: null };
  const store = createStore<Play>(() => firstPlay(game, first));
  const { getState: get, setState: set } = store;
  const shell = createStore(get);
  store.subscribe((play, before) => isMereMotion(play, before) || shell.setState(play));
  let controls = game.createControls();
  let noticeCount = 0;
  /** Unset until mounted with good settings, so the server and the browser first render alike. */
  let nextSeed: number | undefined;

  function show(frame: Frame, more?: Partial<Play>): void {
    const { summary } = get();
    const fresh = summaryOf(frame.state);
    const names = Object.keys(fresh) as (keyof Summary)[];
    const isUnchanged = names.every((name) => isSame(fresh[name], summary[name]));
    set({ frame, summary: isUnchanged ? summary : fresh, ...more });
  }

  /** The autopilot's show is unscored, so it keeps the figures of a new game. */
  function summaryOf(state: GameState): Summary {
    const { demo, summary } = get();
    const fresh = game.summarize(state);
    if (demo === 'off') return fresh;
    return { ...fresh, score: 0, lives: summary.lives, scores: fresh.scores?.map(() => 0) };
  }

  function nextSetup(): GameSetup {
    const { config, settings, frame } = get();
    const kept = nextSeed === undefined ? {} : game.carryOver?.(frame.state);
    return { ...config.setup, ...kept, difficulty: settings.difficulty };
  }

  function setUp(seed: number, more?: Partial<Play>): void {
    const state = game.rules.create({ ...nextSetup(), seed });
    const { difficulty } = get().settings;
    const id = Date.now().toString(36) + randomSeed().toString(36);
    const run = { id, seed, difficulty, variant: game.variantOf?.(state) ?? '' };
    show(stillFrame(state), { run, notices: [], countdownTicks: 0, ...more });
  }

  function restart(): void {
    if (get().error || nextSeed === undefined) return;
    const seed = nextSeed;
    nextSeed = seedAfter(seed);
    controls = game.createControls();
    inputs.tapped = [];
    setUp(seed, { status: 'playing', demo: 'off', sheet: null });
  }

  function pause(): void {
    if (get().status === 'playing') set({ status: 'paused' });
    if (get().demo === 'running') set({ demo: 'paused' });
  }

  function resume(): void {
    const { status, demo, error, frame } = get();
    if (demo === 'paused') set({ demo: 'running' });
    if (error) return;
    if (status === 'paused')
      set({ status: 'playing', sheet: null, countdownTicks: COUNTDOWN_TICKS });
    if (status === 'over' && game.playOn?.isOffered(frame.state)) {
      show(stillFrame(game.playOn.next(frame.state)), { status: 'playing' });
    }
  }

  function fail(cause: unknown): void {
    if (get().status === 'playing') pause();
    const error = asError(cause);
    if (error.message !== get().error?.message) set({ error });
  }

  function notify(text: string, hue = 'text'): void {
    set({ notices: [...get().notices, { id: noticeCount++, text, hue }].slice(-MAX_NOTICES) });
  }

  function takeOverFromDemo(): void {
    const { demo, focused, onScreen } = get();
    if (demo !== 'off' && focused && onScreen) restart();
  }

  /** Puts new settings in force. Until a game starts, the arena shows the one that they give. */
  function follow(config: Config, profile: ProfileData): void {
    const before = JSON.stringify(nextSetup());
    set({ config, profile, settings: settingsOf(game.id, config, profile.choices) });
    const isChanged = JSON.stringify(nextSetup()) !== before;
    if (isChanged && get().status === 'ready') setUp(get().run.seed);
  }

  function configure(config: Config | Error): void {
    if (config instanceof Error) return fail(config);
    const before = get().config;
    follow(config, get().profile);
    if (nextSeed === undefined || config.seed !== before.seed) {
      nextSeed = config.seed ?? randomSeed();
      if (get().status === 'ready') setUp(nextSeed);
    }
    set({ error: null });
    if (get().status === 'ready' && config.autoStart !== before.autoStart) {
      set({ demo: config.autoStart ? 'running' : 'off', sheet: null });
    }
    takeOverFromDemo();
  }

  function advance(ticks: number, blend: number): void {
    const play = get();
    if (!isRunning(play)) return;
    if (play.countdownTicks > 0) {
      inputs.tapped = [];
      return set({ countdownTicks: Math.max(0, play.countdownTicks - ticks) });
    }

    const isDemo = play.demo !== 'off';
    let { state, previous } = play.frame;
    const events: GameEvent[] = [];
    inputs.pads = play.focused && play.padCount > 0 ? readPads() : [];
    for (let tick = 0; tick < ticks && !state.over; tick++) {
      const input = isDemo ? game.rules.autopilot(state) : controls.read(inputs, state);
      inputs.tapped = [];
      previous = state;
      state = game.rules.step(state, input);
      events.push(...state.events);
    }

    if (isDemo && state.over) return setUp(seedAfter(play.run.seed));
    show({ state, previous, blend, events }, state.over ? { status: 'over' } : {});
  }

  return {
    game,
    store,
    shell,
    inputs,
    root,
    pause,
    resume,
    restart,
    configure,
    advance,
    notify,
    fail,
    start() {
      if (get().status === 'paused') resume();
      else if (get().status !== 'playing') restart();
    },
    quit: () => setUp(nextSeed ?? 0, { status: 'ready', demo: 'off', sheet: null }),
    focus: () => root.current?.focus({ preventScroll: true }),
    open: (sheet) => set({ sheet }),
    noteProfile: (profile) => follow(get().config, profile),
    notePage(news) {
      const before = get();
      set(news);
      const { status, focused, onScreen, padCount, device } = get();
      const playerLeft = (before.focused && !focused) || (before.onScreen && !onScreen);
      const padLeft = device === 'gamepad' && padCount < before.padCount;
      if (status === 'playing' && (playerLeft || padLeft)) pause();
      takeOverFromDemo();
    },
    edit<State extends GameState>(change: (state: State) => State) {
      const { frame } = get();
      const state = change(frame.state as State);
      if (state === frame.state) return;
      set({ frame: { ...frame, state }, summary: summaryOf(state) });
    },
    warn(cause) {
      const warning = asError(cause);
      notify(warning.message, 'red');
      set({ warning });
    },
  };
}
