import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { createInputs, type Inputs } from '../devices/inputs.js';
import { seedAfter } from '../game/core/random.js';
import type { GameEvent, GameState } from '../game/core/rules.js';
import { checkConfig, type Config } from './config.js';
import { isRunning, stillFrame, type Frame, type Play } from './play.js';
import type { Playable } from './playable.js';

const MAX_NOTICES = 3;

/** One mounted game: its store, and everything that changes it. */
export interface Session<Game extends Playable = Playable> {
  readonly game: Game;
  readonly store: StoreApi<Play>;
  readonly inputs: Inputs;
  /** The game's root element, while mounted. */
  readonly root: { current: HTMLDivElement | null };
  start(): void;
  pause(): void;
  resume(): void;
  restart(): void;
  quit(): void;
  focus(): void;
  /** Follows the site's settings, or shows what is wrong with them. */
  configure(config: Config | Error): void;
  /** Takes in news of the page around the game. */
  notePage(news: Partial<Pick<Play, 'focused' | 'onScreen' | 'prefersReducedMotion'>>): void;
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
  let controls = game.createControls();
  let noticeCount = 0;
  /** Unset until mounted with good settings, so the server and the browser first render alike. */
  let nextSeed: number | undefined;

  const store = createStore<Play>(() => {
    const config = first instanceof Error ? checkConfig(game, {}, {}) : first;
    const state = game.rules.create(config.setup);
    return {
      config,
      status: 'ready',
      frame: stillFrame(state),
      summary: game.summarize(state),
      seed: 0,
      demo: config.autoStart ? 'running' : 'off',
      notices: [],
      focused: false,
      onScreen: false,
      prefersReducedMotion: false,
      error: first instanceof Error ? first : null,
      warning: null,
    };
  });
  const { getState: get, setState: set } = store;

  function show(frame: Frame, more?: Partial<Play>): void {
    const summary = game.summarize(frame.state);
    set({ frame, summary: shallow(summary, get().summary) ? get().summary : summary, ...more });
  }

  function setUp(seed: number, more?: Partial<Play>, carriesOver = true): void {
    const { config, frame } = get();
    const kept = carriesOver ? game.carryOver?.(frame.state) : {};
    const { difficulty } = config;
    const state = game.rules.create({ ...config.setup, ...kept, difficulty, seed });
    show(stillFrame(state), { seed, notices: [], ...more });
  }

  function restart(): void {
    if (get().error || nextSeed === undefined) return;
    const seed = nextSeed;
    nextSeed = seedAfter(seed);
    controls = game.createControls();
    inputs.tapped = [];
    setUp(seed, { status: 'playing', demo: 'off' });
  }

  function pause(): void {
    if (get().status === 'playing') set({ status: 'paused' });
    if (get().demo === 'running') set({ demo: 'paused' });
  }

  function resume(): void {
    if (get().status === 'paused' && !get().error) set({ status: 'playing' });
    if (get().demo === 'paused') set({ demo: 'running' });
  }

  function fail(cause: unknown): void {
    if (get().status === 'playing') pause();
    set({ error: asError(cause) });
  }

  function notify(text: string, hue = 'text'): void {
    set({ notices: [...get().notices, { id: noticeCount++, text, hue }].slice(-MAX_NOTICES) });
  }

  function takeOverFromDemo(): void {
    const { demo, focused, onScreen } = get();
    if (demo !== 'off' && focused && onScreen) restart();
  }

  function configure(config: Config | Error): void {
    if (config instanceof Error) return fail(config);
    const before = get().config;
    const isFirst = nextSeed === undefined;
    if (nextSeed === undefined || config.seed !== before.seed)
      nextSeed = config.seed ?? randomSeed();
    set({ config, error: null });
    if (get().status !== 'ready') return;

    const board = ({ setup, seed, difficulty }: Config): string =>
      JSON.stringify({ ...setup, ...game.carryOver?.(get().frame.state), seed, difficulty });
    if (isFirst || board(config) !== board(before)) setUp(nextSeed, {}, !isFirst);
    if (config.autoStart !== before.autoStart) set({ demo: config.autoStart ? 'running' : 'off' });
    takeOverFromDemo();
  }

  function advance(ticks: number, blend: number): void {
    if (!isRunning(get())) return;
    const isDemo = get().demo !== 'off';
    let { state, previous } = get().frame;
    const events: GameEvent[] = [];
    for (let tick = 0; tick < ticks && !state.over; tick++) {
      const input = isDemo ? game.rules.autopilot(state) : controls.read(inputs, state);
      inputs.tapped = [];
      previous = state;
      state = game.rules.step(state, input);
      events.push(...state.events);
    }

    const frame = { state, previous, blend, events };
    if (!isDemo) show(frame, state.over ? { status: 'over' } : {});
    else if (state.over) setUp(seedAfter(get().seed));
    // The show is unscored, so the summary stays that of a new game.
    else set({ frame });
  }

  return {
    game,
    store,
    inputs,
    root,
    pause,
    resume,
    restart,
    configure,
    advance,
    fail,
    start() {
      if (get().status === 'paused') resume();
      else if (get().status !== 'playing') restart();
    },
    quit: () => setUp(nextSeed ?? 0, { status: 'ready', demo: 'off' }),
    focus: () => root.current?.focus({ preventScroll: true }),
    notePage(news) {
      const { status, focused, onScreen } = get();
      const playerLeft =
        (focused && news.focused === false) || (onScreen && news.onScreen === false);
      set(news);
      if (playerLeft && status === 'playing') pause();
      takeOverFromDemo();
    },
    edit<State extends GameState>(change: (state: State) => State) {
      const { frame, demo, summary } = get();
      const state = change(frame.state as State);
      const unscored = { ...game.summarize(state), score: summary.score, lives: summary.lives };
      if (state === frame.state) return;
      show({ ...frame, state, events: [] }, demo === 'off' ? {} : { summary: unscored });
    },
    notify,
    warn(cause) {
      const warning = asError(cause);
      notify(warning.message, 'red');
      set({ warning });
    },
  };
}
