/** The settings that a player has chosen. Every game on the page with the same storage key shares them. */
import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Cleanup } from '../../devices/listen.js';
import { DIFFICULTIES } from '../../game/core/rules.js';
import { memoize } from '../memoize.js';
import { THEMES } from '../types.js';
import {
  readDocument,
  removeDocument,
  storageWatcher,
  writeDocument,
  type Stored,
} from './documents.js';

/** valibot's objects and records accept arrays too. */
const NotArray = v.custom<Record<string, unknown>>((value) => !Array.isArray(value));
const recordOf = <T>(value: v.GenericSchema<T>): v.GenericSchema<Record<string, T>> =>
  v.pipe(NotArray, v.record(v.string(), value)) as v.GenericSchema<Record<string, T>>;

const Color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));
const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const Seats = v.array(v.picklist(['keyboard', 'gamepad', 'stick', 'bot']));

const PREFERENCE_SCHEMAS = {
  difficulty: v.picklist(DIFFICULTIES),
  theme: v.picklist(THEMES),
  accent: Color,
  wall: Color,
  muted: v.boolean(),
  musicVolume: Volume,
  effectsVolume: Volume,
  reducedEffects: v.boolean(),
  /** By game, then by action. */
  keys: recordOf(recordOf(v.array(v.string()))),
  /** By `game/mode`. */
  seats: recordOf(Seats),
};

type PreferenceName = keyof typeof PREFERENCE_SCHEMAS;

/** What a player has set. Whatever is missing is up to the site. */
export type Preferences = {
  [Name in PreferenceName]?: v.InferOutput<(typeof PREFERENCE_SCHEMAS)[Name]>;
};

export const PREFERENCE_NAMES = Object.keys(PREFERENCE_SCHEMAS) as PreferenceName[];

const SettingsDocument = recordOf(v.unknown());

/** The good fields of a settings document. One bad field does not spoil the rest. */
const parsePreferences = (document: Record<string, unknown>): Preferences =>
  Object.fromEntries(
    PREFERENCE_NAMES.filter((name) => v.is(PREFERENCE_SCHEMAS[name], document[name])).map(
      (name) => [name, document[name]],
    ),
  );

export interface PreferenceState {
  readonly preferences: Preferences;
  /** Storage is blocked or full, or holds settings that cannot be read. */
  readonly hasError: boolean;
}

export interface PreferenceStore {
  readonly store: StoreApi<PreferenceState>;
  /** Reads what is stored, and follows other tabs until the cleanup. */
  watch(): Cleanup;
  /** Reads, merges and writes, so that two tabs never undo each other. */
  set(preferences: Preferences): void;
  reset(): void;
  /** Uses these in place of the stored ones, in this tab alone, until the player changes them. */
  override(preferences: Preferences): void;
  /** Drops what is in memory only. Call it after the stored settings have been erased. */
  forget(): void;
}

function createPreferenceStore(prefix: string | null): PreferenceStore {
  const store = createStore<PreferenceState>(() => ({ preferences: {}, hasError: false }));
  /** In memory only, because storage is off or has failed. */
  let unsaved: Preferences = {};
  let overrides: Preferences = {};
  let hasFailed = false;

  const read = (): Stored<Record<string, unknown>> =>
    readDocument(prefix, 'settings', SettingsDocument);

  function load(): void {
    const found = read();
    const stored = typeof found === 'object' && found;
    store.setState({
      preferences: parsePreferences({ ...stored, ...unsaved, ...overrides }),
      hasError: hasFailed || found === 'unreadable',
    });
  }

  function set(preferences: Preferences): void {
    overrides = Object.fromEntries(
      Object.entries(overrides).filter(([name]) => !(name in preferences)),
    );
    unsaved = { ...unsaved, ...preferences };
    const found = read();
    if (prefix !== null && found !== 'unreadable') {
      const merged = { ...(found !== 'absent' && found), ...unsaved };
      const isEmpty = Object.values(merged).every((value) => value === undefined);
      hasFailed = !(isEmpty
        ? removeDocument(prefix, 'settings')
        : writeDocument(prefix, 'settings', merged));
      if (!hasFailed) unsaved = {};
    }
    load();
  }

  return {
    store,
    set,
    watch: storageWatcher(prefix, load),
    reset: () => set(Object.fromEntries(PREFERENCE_NAMES.map((name) => [name, undefined]))),
    override(preferences) {
      overrides = preferences;
      load();
    },
    forget() {
      [unsaved, overrides, hasFailed] = [{}, {}, false];
      load();
    },
  };
}

/** Those that are stored under a prefix. With `null`, they last for the visit. */
export const preferencesFor = /* @__PURE__ */ memoize(createPreferenceStore);
