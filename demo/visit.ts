/** What the page shows, kept in step with its address and with the player's own settings. */
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { listen } from '../src/devices/listen.js';
import { ARCADE, type GameId, type ModeOf } from '../src/games.js';
import { linkToRoom } from '../src/online/roomCode.js';
import { preferencesFor, type Preferences } from '../src/store/storage/preferences.js';
import { queryOf, readAddress, replayIn, roomIn, textOf } from './address.js';
import { DEFAULTS, matters, withSettings, type Choices, type ShownChoices } from './choices.js';

interface Visit {
  choices: Choices;
  /** A replay, a room or a level, from the `#` on. */
  hash: string;
  ignored: readonly string[];
  /** Goes up when the game must begin afresh to show the choices. */
  mounts: number;
  /** Whether that game takes the keyboard. It must not while the visitor works through the choices. */
  takesFocus: boolean;
  /** On a phone, the game fills the screen until the visitor leaves it. */
  fillsScreen: boolean;
  /** The visitor has asked for a room, and the game has yet to make it. */
  wantsRoom: boolean;
  /** The props that play a file which the visitor has dropped on the page, until another game begins. */
  dropped?: object;
}

/** A game reads these as it begins. */
const READ_ONCE = [
  'game',
  'editor',
  'example',
  'mode',
  'seed',
  'options',
  'level',
  'players',
] as const;
/** A game's Settings have these too, and a choice made there takes the place of the address's. */
const SETTINGS = ['theme', 'difficulty'] as const;

export const storedSettings = preferencesFor('arkapong');

const visit = createStore<Visit>(() => ({
  choices: DEFAULTS,
  hash: '',
  ignored: [],
  mounts: 0,
  takesFocus: true,
  fillsScreen: true,
  wantsRoom: false,
}));
const { getState: get, setState: set } = visit;

export const useVisit = <T>(select: (visit: Visit) => T): T => useStore(visit, select);

export const useShownChoices = (): ShownChoices =>
  withSettings(
    useVisit((visit) => visit.choices),
    useStore(storedSettings.store, (state) => state.preferences),
  );

export const addressOf = (choices: Choices, hash = ''): string =>
  location.pathname + queryOf(choices) + hash;

const beginsAfresh = (choices: Choices): boolean =>
  READ_ONCE.some((name) => textOf(choices, name) !== textOf(get().choices, name));

/** Set while the settings change for another reason than the player's choice in this tab. */
let ignoresSettings = false;

/** Makes the games use the address's theme and difficulty, and stores neither. */
function overrideSettings(): void {
  const { choices } = get();
  const named = SETTINGS.filter((name) => choices[name]);
  ignoresSettings = true;
  storedSettings.override(Object.fromEntries(named.map((name) => [name, choices[name]])));
  ignoresSettings = false;
}

function show(choices: Choices, rest: Partial<Visit>): void {
  const isNew = beginsAfresh(choices);
  set({
    choices,
    mounts: get().mounts + Number(isNew),
    ignored: [],
    ...(isNew && { dropped: undefined }),
    ...rest,
  });
  overrideSettings();
}

/** Makes a choice of the visitor's, which Back undoes. */
export function choose(changes: Partial<Choices>, rest: Partial<Visit> = {}): void {
  const choices = { ...get().choices, ...changes };
  const leavesGame = beginsAfresh(choices) || 'play' in changes;
  const hash = rest.hash ?? (leavesGame ? '' : get().hash);
  const address = addressOf(choices, hash);
  if (address !== addressOf(get().choices, get().hash)) history.pushState(null, '', address);
  show(choices, { hash, takesFocus: false, ...rest });
}

/** The mode in which the arcade's picker and each of its games were left. */
let arcadeModes: Partial<Record<GameId | typeof ARCADE.id, ModeOf>> = {};

/** Opens a game of the arcade, or the picker, in its own mode. The picker's is for every game. */
export function chooseInArcade(play: GameId | null): void {
  const { choices, mounts } = get();
  if (!choices.play && choices.mode !== (arcadeModes[ARCADE.id] ?? DEFAULTS.mode)) arcadeModes = {};
  arcadeModes[choices.play ?? ARCADE.id] = choices.mode;
  const mode = arcadeModes[play ?? ARCADE.id] ?? arcadeModes[ARCADE.id] ?? DEFAULTS.mode;
  choose({ play, mode }, { mounts });
}

/** Follows a link of the page's own: its game begins afresh, with the keyboard. */
export const openPage = (changes: Partial<Choices>, wantsRoom = false, dropped?: object): void =>
  choose(changes, {
    hash: '',
    mounts: get().mounts + 1,
    takesFocus: true,
    fillsScreen: true,
    wantsRoom,
    dropped,
  });

/** Takes up a change that the game has already made. */
export function follow(changes: Partial<Choices>, hash = get().hash): void {
  const choices = { ...get().choices, ...changes };
  set({ choices, hash });
  history.replaceState(null, '', addressOf(choices, hash));
}

/** Lets Back return to the address as it is now. */
const addStep = (): void => history.pushState(null, '', location.href);

/** Takes up a choice that the player has made in the game. Back undoes one of a mode. */
export function followPlayer<Name extends keyof Choices>(name: Name, value: Choices[Name]): void {
  const { mounts } = get();
  // Later, since a room sets its own mode and players a moment before it gives its code.
  setTimeout(() => {
    const { choices, hash } = get();
    if (mounts !== get().mounts || roomIn(hash) || !matters(choices, name)) return;
    if (name === 'mode' && value !== choices.mode && !replayIn(hash)) addStep();
    follow({ [name]: value });
  });
}

/** A replay of the address has closed, and Back returns to it. `tried` is the game that began from it, if any. */
export function leaveReplay(tried: Partial<Choices>): void {
  const { choices, hash } = get();
  const hasReplay = Boolean(replayIn(hash));
  if (hasReplay) addStep();
  const heeded = Object.entries(tried).filter(
    ([name, value]) =>
      value !== undefined && matters({ ...choices, ...tried }, name as keyof Choices),
  );
  follow(Object.fromEntries(heeded), hasReplay ? '' : hash);
  overrideSettings();
}

/** The address is the invitation, and leads back to the room after a reload. Back leaves the room. */
export function followRoom(code: string | null): void {
  if (code && !roomIn(get().hash)) addStep();
  if (code || roomIn(get().hash)) follow({}, code ? linkToRoom('', code) : '');
}

export const setFillsScreen = (fillsScreen: boolean): void => set({ fillsScreen });

export const dismissIgnored = (): void => set({ ignored: [] });

export function takeWishForRoom(): boolean {
  const { wantsRoom } = get();
  if (wantsRoom) set({ wantsRoom: false });
  return wantsRoom;
}

function openAddress(): void {
  const { named, ignored } = readAddress(location);
  show({ ...DEFAULTS, ...named }, { hash: location.hash, ignored, takesFocus: true });
  follow({});
}

function followSettings(now: Preferences, before: Preferences): void {
  if (ignoresSettings) return;
  const { locked } = get().choices;
  const changed = SETTINGS.filter((name) => now[name] !== before[name] && !locked.includes(name));
  if (changed.length === 0) return;
  follow(Object.fromEntries(changed.map((name) => [name, now[name] ?? null])));
  overrideSettings();
}

export function startVisit(): void {
  // Listeners run in this order, so what the settings take from another tab stays out of the address.
  listen(window, { storage: () => void (ignoresSettings = true) });
  storedSettings.watch();
  listen(window, { storage: () => void (ignoresSettings = false) });
  openAddress();
  storedSettings.store.subscribe((now, before) =>
    followSettings(now.preferences, before.preferences),
  );
  // It also fires for a link that differs only after the `#`.
  listen(window, { popstate: openAddress });
}
