/**
 * A player's scores and settings, shared by every game on the page that has the same storage key.
 * Each change reads what is stored, merges and writes, so that two tabs never undo each other.
 */
import type * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { eraseDocuments, readDocument, writeDocument, type Stored } from './documents.js';
import {
  isRow,
  parsePreferences,
  PREFERENCE_NAMES,
  ScoresDocument,
  SettingsDocument,
  type Preferences,
  type Row,
} from './format.js';
import { cutName, topRows } from './ranking.js';

export interface ProfileData {
  readonly preferences: Preferences;
  /** Every table's top ten, best first. */
  readonly rows: readonly Row[];
  readonly nickname: string;
  /** Whether scores are kept on the device. Undefined until the player is asked. */
  readonly keepsScores: boolean | undefined;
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
  /** Reads what is stored. It writes nothing. */
  load(): void;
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
  // What is in memory only, because the player said no or storage failed.
  let unsavedPreferences: Preferences = {};
  let unsavedScores: { rows: Row[]; nickname?: string } = { rows: [] };
  let answer: boolean | undefined;
  // One each, or a setting that was saved would hide scores that were not.
  let settingsFailed = false;
  let scoresFailed = false;

  const readSettings = (): Stored<Record<string, unknown>> =>
    readDocument(prefix, 'settings', SettingsDocument);
  const readScores = (): Stored<v.InferOutput<typeof ScoresDocument>> =>
    readDocument(prefix, 'scores', ScoresDocument);

  function load(): void {
    const settings = readSettings();
    const found = readScores();
    const scores = typeof found === 'object' ? found : undefined;
    // The stored scores are themselves the player's yes, so another tab can withdraw it.
    if (scores) answer = undefined;
    store.setState({
      preferences: parsePreferences({
        ...(typeof settings === 'object' && settings),
        ...unsavedPreferences,
      }),
      rows: topRows([...(scores?.rows.filter(isRow) ?? []), ...unsavedScores.rows]),
      nickname: cutName(unsavedScores.nickname ?? scores?.nickname ?? ''),
      keepsScores: scores ? true : answer,
      hasStorageError: settingsFailed || scoresFailed || [settings, found].includes('unreadable'),
    });
  }

  function setPreferences(preferences: Preferences): void {
    unsavedPreferences = { ...unsavedPreferences, ...preferences };
    const found = readSettings();
    if (prefix !== null && found !== 'unreadable') {
      const merged = { ...(found !== 'absent' && found), ...unsavedPreferences };
      const isEmpty = Object.values(merged).every((value) => value === undefined);
      settingsFailed = !writeDocument(prefix, 'settings', isEmpty ? undefined : merged);
      if (!settingsFailed) unsavedPreferences = {};
    }
    load();
  }

  function saveScores(): void {
    const found = readScores();
    if (prefix !== null && found !== 'unreadable' && (found !== 'absent' || answer)) {
      const stored = found === 'absent' ? { nickname: '', rows: [] } : found;
      const rows = topRows([...stored.rows.filter(isRow), ...unsavedScores.rows]);
      scoresFailed = !writeDocument(prefix, 'scores', {
        ...stored,
        ...unsavedScores,
        // Rows that cannot be read are carried along untouched.
        rows: [...rows, ...stored.rows.filter((row) => !isRow(row))],
      });
      if (!scoresFailed) unsavedScores = { rows: [] };
    }
    load();
  }

  function put(row: Row): void {
    unsavedScores.rows = topRows([...unsavedScores.rows, row]);
    saveScores();
  }

  return {
    store,
    load,
    setPreferences,
    resetPreferences: () =>
      setPreferences(Object.fromEntries(PREFERENCE_NAMES.map((name) => [name, undefined]))),
    enter: (row) => put({ ...row, name: store.getState().nickname }),
    rename(id, name) {
      const row = store.getState().rows.find((row) => row.id === id);
      unsavedScores.nickname = cutName(name).trim();
      if (row) put({ ...row, name: unsavedScores.nickname });
    },
    keepScores(isWanted) {
      answer = isWanted;
      if (isWanted) return saveScores();
      const { rows, nickname, keepsScores } = store.getState();
      unsavedScores = { rows: [...rows], nickname };
      if (prefix !== null && keepsScores && readScores() !== 'unreadable')
        scoresFailed = !writeDocument(prefix, 'scores');
      load();
    },
    erase() {
      unsavedPreferences = {};
      unsavedScores = { rows: [] };
      answer = undefined;
      settingsFailed = scoresFailed = prefix !== null && !eraseDocuments(prefix);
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
