import type { StoreApi } from 'zustand/vanilla';
import { focusedIn } from '../../devices/focus.js';
import { createInputs, type Inputs } from '../../devices/inputs.js';
import type { Config } from '../config/config.js';
import { mergeMessages } from '../config/translate.js';
import { allowsSheet } from '../config/restrictions.js';
import { resolveSettings } from '../config/settings.js';
import { asError } from '../errors.js';
import { EMPTY_PROFILE, profileFor, type Profile, type ProfileData } from '../profile/profile.js';
import type { Question } from './question.js';
import { Site } from './site.js';
import type { EmbedState, Notice, PageState, SheetName } from './state.js';

const MAX_NOTICES = 3;

/** What a game and the arcade's picker have in common: a box on a page, with its settings. */
export interface Embed {
  /** The root's `data-game`. */
  readonly id: string;
  readonly store: Pick<StoreApi<EmbedState>, 'getState' | 'getInitialState' | 'subscribe'>;
  readonly inputs: Inputs;
  readonly site: Site;
  /** The root element, while mounted. */
  readonly root: { current: HTMLDivElement | null };
  /** Takes the keyboard, without scrolling. */
  focus(): void;
  /** Opens Help, Settings or the like; null closes it. */
  openSheet(sheet: SheetName | null): void;
  /** Opens a question; null closes it unanswered. */
  ask(question: Question | null): void;
  /** Asks before a destructive action. With nothing to lose, it takes the first answer at once. */
  confirm(question: Question & Required<Pick<Question, 'losses'>>): void;
  /** Applies the props, or shows what is wrong with them. */
  configure(config: Config | Error): void;
  /** Takes in the default text of code that has been fetched. */
  addMessages(messages: Config['messages']): void;
  setProfile(profile: ProfileData): void;
  /** Makes a change that the player has asked for in this box, and tells the site. */
  changeSettings(change: (profile: Profile) => void): void;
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
export const initialEmbedState = (id: string, config: Config, error: Error | null): EmbedState => ({
  config,
  profile: EMPTY_PROFILE,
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
  isLoading: false,
  palette: null,
  pictureRequests: [],
});

export function createEmbed(
  id: string,
  store: Embed['store'] & { setState(changes: Partial<EmbedState>): void },
): Embed {
  const { getState: get, setState: set } = store;
  const root: Embed['root'] = { current: null };
  const site = new Site(id);
  let noticeCount = 0;
  // Apart, because new props mend only the first.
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

  function errorState(): Pick<EmbedState, 'error' | 'canRetry'> {
    return { error: badProp ?? failure, canRetry: !badProp && !!failure };
  }

  return {
    id,
    store,
    root,
    site,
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
      const settings = resolveSettings(id, config, get().profile.preferences);
      given = config;
      const { sheet } = get();
      const isClosed = sheet && !allowsSheet(config, sheet);
      set({ config: fullConfig(), settings, ...errorState(), ...(isClosed && { sheet: null }) });
    },
    addMessages(messages) {
      laterMessages = { ...laterMessages, ...messages };
      set({ config: fullConfig() });
    },
    setProfile: (profile) =>
      set({ profile, settings: resolveSettings(id, get().config, profile.preferences) }),
    changeSettings(change) {
      const before = JSON.stringify(get().settings);
      change(profileFor(get().config.storageKey));
      const after = JSON.stringify(get().settings);
      if (after !== before) site.tell(['onSettingsChange', { settings: JSON.parse(after) }]);
    },
    warn(cause, text) {
      const warning = asError(cause);
      if (text !== '') notify({ text: text ?? warning.message, color: 'red' });
      set({ warning });
    },
  };
}
