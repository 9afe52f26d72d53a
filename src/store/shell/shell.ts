import { createStore, type StoreApi } from 'zustand/vanilla';
import { focusedIn } from '../../devices/focus.js';
import { createInputs, type Inputs } from '../../devices/inputs.js';
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import type { Config } from '../config/config.js';
import { allowsSheet } from '../config/restrictions.js';
import { resolveSettings } from '../config/settings.js';
import { mergeMessages } from '../config/translate.js';
import { asError } from '../errors.js';
import { preferencesFor, type Preferences, type PreferenceStore } from '../storage/preferences.js';
import { Host } from './host.js';
import type { Sheet, ShellPlugin } from './plugin.js';
import type { Confirmation, Question } from './question.js';
import { Sleep } from './sleep.js';
import type { Notice, PageState, Records, ShellState } from './state.js';

const MAX_NOTICES = 3;

/** What a game and the arcade's picker have in common: a box on a page, with its settings. */
export interface Shell {
  /** The root's `data-game`. */
  readonly id: string;
  readonly store: Pick<StoreApi<ShellState>, 'getState' | 'getInitialState' | 'subscribe'>;
  readonly inputs: Inputs;
  readonly host: Host;
  readonly sleep: Sleep;
  /** What its features have added. */
  readonly plugins: Pick<StoreApi<readonly ShellPlugin[]>, 'getState' | 'subscribe'>;
  /** The root element, while mounted. */
  readonly root: { current: HTMLDivElement | null };
  /** Takes the keyboard, without scrolling. */
  focus(): void;
  /** Opens Help, Settings or the like; null closes it. */
  openSheet(sheet: string | null): void;
  /** Opens a question; null closes it unanswered. */
  ask(question: Question | null): void;
  /** Asks before a destructive action. With nothing to lose, it takes the first answer at once. */
  confirm(question: Confirmation): void;
  /** Applies the props, or shows what is wrong with them. */
  configure(config: Config | Error): void;
  /** Takes in the default text of code that has been fetched. */
  addMessages(messages: Config['messages']): void;
  /** Adds a plugin, until the cleanup. */
  plug(plugin: ShellPlugin): Cleanup;
  setPreferences(preferences: Preferences): void;
  setRecords(records: Records): void;
  /** Makes a change that the player has asked for in this box, and tells the host. */
  changeSettings(change: (preferences: PreferenceStore) => void): void;
  setPage(changes: Partial<PageState>): void;
  notify(notice: Omit<Notice, 'id'>): void;
  /** Stops play and shows the cause in the box. */
  fail(cause: unknown): void;
  /** Clears what `fail` showed, and has whatever failed start afresh. */
  retry(): void;
  /** Reports a refused call through `onError`, and in a notice: `text`, or else its message. Empty text shows none. */
  warn(cause: unknown, text?: string): void;
}

/** The state before mounting. It is the same on a server and in the browser. */
export const initialShellState = (id: string, config: Config, error: Error | null): ShellState => ({
  config,
  preferences: {},
  records: { rows: [], awards: [] },
  settings: resolveSettings(id, config, {}),
  status: 'ready',
  sheet: null,
  question: null,
  notices: [],
  error,
  canRetry: false,
  attempt: 0,
  warning: null,
  focused: false,
  isPassingThrough: false,
  onScreen: false,
  isFullscreen: false,
  prefersReducedMotion: false,
  device: 'keys',
  padCount: 0,
  keyLetters: {},
  isPortrait: false,
  isTurned: false,
  isCramped: false,
  isResting: false,
  isRendererLoading: false,
  palette: null,
  pictureRequests: [],
  featureLoad: null,
});

export function createShell(
  id: string,
  store: Shell['store'] & { setState(changes: Partial<ShellState>): void },
): Shell {
  const { getState: get, setState: set } = store;
  const root: Shell['root'] = { current: null };
  const host = new Host(id);
  const plugins = createStore<readonly ShellPlugin[]>(() => []);
  let noticeCount = 0;
  // Kept apart, because new props mend a bad prop but not a failure.
  let badProp = get().error;
  let failure: Error | null = null;
  let given = get().config;
  let laterMessages: Config['messages'] | undefined;

  const fullConfig = (): Config =>
    laterMessages ? { ...given, messages: mergeMessages(laterMessages, given.messages) } : given;

  function notify(notice: Omit<Notice, 'id'>): void {
    const all = [...get().notices, { ...notice, id: noticeCount++ }];
    set({ notices: all.filter(({ isUrgent }, at) => isUrgent || at >= all.length - MAX_NOTICES) });
  }

  function ask(question: Question | null): void {
    set({ question: question && { ...question, opener: root.current && focusedIn(root.current) } });
  }

  function errorState(): Pick<ShellState, 'error' | 'canRetry'> {
    return { error: badProp ?? failure, canRetry: !badProp && !!failure };
  }

  return {
    id,
    store,
    root,
    host,
    plugins,
    sleep: new Sleep(),
    inputs: createInputs(),
    notify,
    ask,
    confirm: (question) =>
      question.losses.length > 0 ? ask(question) : Object.values(question.answers)[0]?.(),
    fail(cause) {
      // The first cause is the one to show. Others tend to follow from it.
      failure ??= asError(cause);
      set(errorState());
    },
    retry() {
      failure = null;
      set({ ...errorState(), attempt: get().attempt + 1 });
    },
    focus() {
      root.current?.focus({ preventScroll: true });
      if (get().isPassingThrough) set({ isPassingThrough: false });
    },
    openSheet: (sheet) => set({ sheet }),
    setPage: (changes) => set(changes),
    configure(config) {
      badProp = config instanceof Error ? config : null;
      if (config instanceof Error) return set(errorState());
      const settings = resolveSettings(id, config, get().preferences);
      given = config;
      const { sheet } = get();
      const isClosed =
        sheet && !allowsSheet(config, sheetOf(plugins.getState(), sheet)?.hiddenWith ?? sheet);
      set({ config: fullConfig(), settings, ...errorState(), ...(isClosed && { sheet: null }) });
    },
    addMessages(messages) {
      laterMessages = { ...laterMessages, ...messages };
      set({ config: fullConfig() });
    },
    plug(plugin) {
      const last = plugins.getState().findLastIndex(({ feature }) => feature === plugin.feature);
      plugins.setState((all) => all.toSpliced(last < 0 ? all.length : last + 1, 0, plugin), true);
      return () => plugins.setState((all) => all.filter((each) => each !== plugin), true);
    },
    setPreferences: (preferences) =>
      set({ preferences, settings: resolveSettings(id, get().config, preferences) }),
    setRecords: (records) => set({ records }),
    changeSettings(change) {
      const before = JSON.stringify(get().settings);
      change(preferencesFor(get().config.storageKey));
      const after = JSON.stringify(get().settings);
      if (after !== before) host.emit(['onSettingsChange', { settings: JSON.parse(after) }]);
    },
    warn(cause, text) {
      const warning = asError(cause);
      if (text !== '') notify({ text: text ?? warning.message, color: 'red' });
      set({ warning });
    },
  };
}

/** A shell with no game. `error` is what is wrong with the first props; `config` then holds the defaults. */
export const createEmptyShell = (id: string, config: Config, error: Error | null = null): Shell =>
  createShell(
    id,
    createStore(() => initialShellState(id, config, error)),
  );

export const sheetOf = (plugins: readonly ShellPlugin[], name: string): Sheet | undefined =>
  plugins.find(({ sheets }) => sheets?.[name])?.sheets?.[name];

/** Calls `start` for each plugin, and for any that is added later, until the cleanup. */
export function runPlugins(
  { plugins }: Shell,
  start: (plugin: ShellPlugin) => Cleanup | undefined,
): Cleanup {
  const running = new Map<ShellPlugin, Cleanup | undefined>();
  function startNew(): void {
    for (const plugin of plugins.getState()) {
      if (running.has(plugin)) continue;
      // Marked first, since starting one may add others.
      running.set(plugin, undefined).set(plugin, start(plugin));
    }
  }
  const unsubscribe = plugins.subscribe(startNew);
  startNew();
  return combineCleanups(unsubscribe, () => running.forEach((stop) => stop?.()));
}

/** Keeps a shell and its plugins in step with what is stored under a key, and with other tabs. */
export function watchStorage(shell: Shell, storageKey: string | null): Cleanup {
  const { store, watch } = preferencesFor(storageKey);
  return combineCleanups(
    store.subscribe(({ preferences }) => shell.setPreferences(preferences)),
    watch(),
    runPlugins(shell, (plugin) => plugin.watchStorage?.(storageKey)),
  );
}

export function toggleMute({ store, changeSettings }: Shell): void {
  changeSettings((preferences) => preferences.set({ muted: !store.getState().settings.muted }));
}
