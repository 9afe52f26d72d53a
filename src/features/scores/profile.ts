/**
 * A player's scores, awards and consent, shared by every game on the page that has the same storage key.
 * Each change reads what is stored, merges and writes, so that two tabs never undo each other.
 */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Cleanup } from '../../devices/listen.js';
import { memoize } from '../../store/memoize.js';
import { cutName } from '../../store/names.js';
import type { Shell } from '../../store/shell/shell.js';
import type { Row } from '../../store/shell/state.js';
import { eraseDocuments, storageWatcher } from '../../store/storage/documents.js';
import { keyOf } from '../../store/storage/keys.js';
import { preferencesFor } from '../../store/storage/preferences.js';
import { createReplayCache } from './replayCache.js';
import { createScoreStore, type Scores } from './scoreStore.js';

export interface ProfileData extends Scores {
  /** Storage is blocked or full, or holds something that cannot be read. */
  readonly hasStorageError: boolean;
}

const EMPTY_PROFILE: ProfileData = {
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
  /** Reads what is stored again, and notifies the store's subscribers. */
  refresh(): void;
  /** Adds a row under the last nickname used, or replaces the row with its id. */
  enter(row: Omit<Row, 'name'>, replay?: string | null): void;
  /** The replay of a row, if it is still kept. */
  replayOf(id: string): string | undefined;
  award(awards: readonly string[]): void;
  /** Whether the player has agreed to storage. It is read afresh, since the news of another tab's No may be on its way. */
  hasConsent(): boolean;
  rename(id: string, name: string): void;
  /** No also removes all that is stored but the settings and drawings. The scores then last for the visit. */
  keepScores(isWanted: boolean): void;
  /** The answer to a question. Its No removes nothing that a Yes in another tab has stored meanwhile. */
  answerConsent(isYes: boolean): void;
  erase(): void;
}

function createProfile(prefix: string | null): Profile {
  const store = createStore<ProfileData>(() => EMPTY_PROFILE);
  let scoreStore = createScoreStore(prefix);
  let replays = createReplayCache(prefix);
  let hasFailedToErase = false;

  function load(): void {
    const { hasError, ...scores } = scoreStore.read();
    store.setState({ ...scores, hasStorageError: hasError || hasFailedToErase });
  }

  function followOtherTab(change?: StorageEvent): void {
    const ownKeys = prefix === null ? [] : [null, keyOf(prefix, 'scores'), keyOf(prefix, 'modes')];
    if (change && ownKeys.includes(change.key)) scoreStore.followOtherTab(change.newValue === null);
    load();
  }

  function put(rows: Row[]): void {
    scoreStore.put({ rows });
    replays.follow(scoreStore.read().rows);
    load();
  }

  function keepScores(isWanted: boolean): void {
    if (!isWanted) replays.takeBack();
    scoreStore.keep(isWanted);
    replays.follow(scoreStore.read().rows);
    load();
  }

  return {
    store,
    watch: storageWatcher(prefix, followOtherTab),
    refresh: load,
    enter(row, replay = null) {
      replays.put(row.id, replay);
      put([{ ...row, name: store.getState().nickname }]);
    },
    replayOf: (id) => replays.get(id),
    award(awards) {
      if (awards.every((award) => store.getState().awards.includes(award))) return;
      scoreStore.put({ awards });
      load();
    },
    hasConsent: () => prefix !== null && !!scoreStore.read().keepsScores,
    rename(id, typed) {
      const row = store.getState().rows.find((row) => row.id === id);
      const name = cutName(typed).trim();
      scoreStore.setNickname(name);
      put(row ? [{ ...row, name }] : []);
    },
    keepScores,
    answerConsent: (isYes) =>
      isYes || !scoreStore.read().keepsScores ? keepScores(isYes) : load(),
    erase() {
      scoreStore = createScoreStore(prefix);
      replays = createReplayCache(prefix);
      hasFailedToErase = prefix !== null && !eraseDocuments(prefix);
      preferencesFor(prefix).forget();
      load();
    },
  };
}

/** The profile stored under a prefix. With `null`, one that lasts for the visit. */
export const profileFor = /* @__PURE__ */ memoize(createProfile);

export const profileOf = ({ store }: Shell): Profile =>
  profileFor(store.getState().config.storageKey);
