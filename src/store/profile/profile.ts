/**
 * A player's scores and settings, shared by every game on the page that has the same storage key.
 * Each change reads what is stored, merges and writes, so that two tabs never undo each other.
 */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { listen, type Cleanup } from '../../devices/listen.js';
import { eraseDocuments, readDocument, writeDocument, type Stored } from './documents.js';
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
import { createScoreBook, type Scores } from './scoreBook.js';

export interface ProfileData extends Scores {
  readonly preferences: Preferences;
  /** Storage is blocked or full, or holds something that cannot be read. */
  readonly hasStorageError: boolean;
}

export const EMPTY_PROFILE: ProfileData = {
  preferences: {},
  rows: [],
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
  /** Adds a row under the last nickname used, or replaces the row with its id. */
  enter(row: Omit<Row, 'name'>): void;
  rename(id: string, name: string): void;
  /** No also removes the stored scores, which then last for the visit. */
  keepScores(isWanted: boolean): void;
  erase(): void;
}

function createProfile(prefix: string | null): Profile {
  const store = createStore<ProfileData>(() => EMPTY_PROFILE);
  let scoreBook = createScoreBook(prefix);
  /** In memory only, because storage failed. */
  let unsavedPreferences: Preferences = {};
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
      }),
      hasStorageError: hasError || hasFailed || settings === 'unreadable',
    });
  }

  /** A null key means that all of storage was cleared. */
  function followOtherTab({ key, newValue }: StorageEvent): void {
    if (prefix === null || (key !== null && !isKeyOf(prefix, key))) return;
    if (key === null || key === keyOf(prefix, 'scores'))
      scoreBook.followOtherTab(newValue === null);
    load();
  }

  function setPreferences(preferences: Preferences): void {
    unsavedPreferences = { ...unsavedPreferences, ...preferences };
    const found = readSettings();
    if (prefix !== null && found !== 'unreadable') {
      const merged = { ...(found !== 'absent' && found), ...unsavedPreferences };
      const isEmpty = Object.values(merged).every((value) => value === undefined);
      hasFailed = !writeDocument(prefix, 'settings', isEmpty ? undefined : merged);
      if (!hasFailed) unsavedPreferences = {};
    }
    load();
  }

  function put(row: Row): void {
    scoreBook.put(row);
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
    enter: (row) => put({ ...row, name: store.getState().nickname }),
    rename(id, typed) {
      const row = store.getState().rows.find((row) => row.id === id);
      const name = cutName(typed).trim();
      scoreBook.setNickname(name);
      if (row) put({ ...row, name });
    },
    keepScores(isWanted) {
      scoreBook.keep(isWanted);
      load();
    },
    erase() {
      unsavedPreferences = {};
      scoreBook = createScoreBook(prefix);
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
