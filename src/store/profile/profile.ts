/**
 * A player's scores and settings, shared by every game on the page that has the same storage key.
 * Each change reads what is stored, merges and writes, so that two tabs never undo each other.
 */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { listen, type Cleanup } from '../../devices/listen.js';
import {
  eraseDocuments,
  readDocument,
  removeDocument,
  writeDocument,
  type Stored,
} from './documents.js';
import {
  isKeyOf,
  keyOf,
  parsePreferences,
  PREFERENCE_NAMES,
  SettingsDocument,
  type Preferences,
  type Row,
} from './format.js';
import { cutName } from './ranking.js';
import { createReplayShelf } from './replayShelf.js';
import { createSaveSlots, type SaveSlots } from './saveSlots.js';
import { createScoreBook, type Scores } from './scoreBook.js';

export interface ProfileData extends Scores {
  readonly preferences: Preferences;
  /** Storage is blocked or full, or holds something that cannot be read. */
  readonly hasStorageError: boolean;
}

export const EMPTY_PROFILE: ProfileData = {
  preferences: {},
  rows: [],
  awards: [],
  nickname: '',
  keepsScores: undefined,
  hasStorageError: false,
};

export interface Profile {
  readonly store: StoreApi<ProfileData>;
  /** Reads what is stored, and follows other tabs until the last watcher has cleaned up. */
  watch(): Cleanup;
  setPreferences(preferences: Preferences): void;
  resetPreferences(): void;
  /** Uses these in place of the stored ones, in this tab alone, until the player changes them. It replaces any earlier ones. */
  overridePreferences(preferences: Preferences): void;
  /** Adds a row under the last nickname used, or replaces the row with its id. */
  enter(row: Omit<Row, 'name'>, replay?: string | null): void;
  /** The replay of a row, if it is still kept. */
  replayOf(id: string): string | undefined;
  award(awards: readonly string[]): void;
  /** Undefined unless the player has agreed to storage. */
  saves(): SaveSlots | undefined;
  rename(id: string, name: string): void;
  /** No also removes all that is stored but the settings and drawings. The scores then last for the visit. */
  keepScores(isWanted: boolean): void;
  /** The answer to a question. Its No removes nothing that a Yes in another tab has stored meanwhile. */
  answerConsent(isYes: boolean): void;
  erase(): void;
}

function createProfile(prefix: string | null): Profile {
  const store = createStore<ProfileData>(() => EMPTY_PROFILE);
  let scoreBook = createScoreBook(prefix);
  let replays = createReplayShelf(prefix);
  /** In memory only, because storage failed. */
  let unsavedPreferences: Preferences = {};
  let overrides: Preferences = {};
  let hasFailed = false;
  let watchers = 0;
  let stopListening: Cleanup | undefined;

  const readSettings = (): Stored<Record<string, unknown>> =>
    readDocument(prefix, 'settings', SettingsDocument);

  function load(): void {
    const settings = readSettings();
    const { hasError, ...scores } = scoreBook.read();
    store.setState({
      ...scores,
      preferences: parsePreferences({
        ...(typeof settings === 'object' && settings),
        ...unsavedPreferences,
        ...overrides,
      }),
      hasStorageError: hasError || hasFailed || settings === 'unreadable',
    });
  }

  /** A null key means that all of storage was cleared. */
  function followOtherTab({ key, newValue }: StorageEvent): void {
    if (prefix === null || (key !== null && !isKeyOf(prefix, key))) return;
    if ([null, keyOf(prefix, 'scores'), keyOf(prefix, 'modes')].includes(key))
      scoreBook.followOtherTab(newValue === null);
    load();
  }

  function setPreferences(preferences: Preferences): void {
    overrides = Object.fromEntries(
      Object.entries(overrides).filter(([name]) => !(name in preferences)),
    );
    unsavedPreferences = { ...unsavedPreferences, ...preferences };
    const found = readSettings();
    if (prefix !== null && found !== 'unreadable') {
      const merged = { ...(found !== 'absent' && found), ...unsavedPreferences };
      const isEmpty = Object.values(merged).every((value) => value === undefined);
      hasFailed = !(isEmpty
        ? removeDocument(prefix, 'settings')
        : writeDocument(prefix, 'settings', merged));
      if (!hasFailed) unsavedPreferences = {};
    }
    load();
  }

  function put(rows: Row[]): void {
    scoreBook.put({ rows });
    replays.follow(scoreBook.read().rows);
    load();
  }

  function keepScores(isWanted: boolean): void {
    if (!isWanted) replays.takeBack();
    scoreBook.keep(isWanted);
    replays.follow(scoreBook.read().rows);
    load();
  }

  return {
    store,
    watch() {
      if (watchers++ === 0) stopListening = listen(window, { storage: followOtherTab });
      load();
      return () => void (--watchers === 0 && stopListening?.());
    },
    setPreferences,
    resetPreferences: () =>
      setPreferences(Object.fromEntries(PREFERENCE_NAMES.map((name) => [name, undefined]))),
    overridePreferences(preferences) {
      overrides = preferences;
      load();
    },
    enter(row, replay = null) {
      replays.put(row.id, replay);
      put([{ ...row, name: store.getState().nickname }]);
    },
    replayOf: (id) => replays.get(id),
    award(awards) {
      if (awards.every((award) => store.getState().awards.includes(award))) return;
      scoreBook.put({ awards });
      load();
    },
    // Read afresh: the news of another tab's no may still be on its way.
    saves: () =>
      prefix !== null && scoreBook.read().keepsScores ? createSaveSlots(prefix, load) : undefined,
    rename(id, typed) {
      const row = store.getState().rows.find((row) => row.id === id);
      const name = cutName(typed).trim();
      scoreBook.setNickname(name);
      put(row ? [{ ...row, name }] : []);
    },
    keepScores,
    answerConsent: (isYes) => (isYes || !scoreBook.read().keepsScores ? keepScores(isYes) : load()),
    erase() {
      [unsavedPreferences, overrides] = [{}, {}];
      scoreBook = createScoreBook(prefix);
      replays = createReplayShelf(prefix);
      hasFailed = prefix !== null && !eraseDocuments(prefix);
      load();
    },
  };
}

const profiles = new Map<string | null, Profile>();

/** The profile stored under a prefix. With `null`, one that lasts for the visit. */
export function profileFor(prefix: string | null): Profile {
  const profile = profiles.get(prefix) ?? createProfile(prefix);
  profiles.set(prefix, profile);
  return profile;
}
