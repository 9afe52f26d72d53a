/** Scores and awards: which are stored, which last for the visit, and what other tabs did. */
import { cutName } from '../../store/names.js';
import { eraseDocuments } from '../../store/storage/documents.js';
import { isEmpty, merge, NO_ENTRIES, readEntries, writeEntries, type Entries } from './entries.js';

/**
 * How long a tab checks that what it wrote is still there. Each tab works on a copy of
 * localStorage that lags the others', so even under a Web Lock two writes can cross.
 */
const REPAIR_MS = 10_000;

export interface Scores extends Entries {
  readonly nickname: string;
  /** Whether scores are kept on the device. Undefined until the player is asked. */
  readonly keepsScores: boolean | undefined;
}

export interface ScoreStore {
  read(): Scores & { hasError: boolean };
  /** Adds awards and rows. A row replaces the one with its id. */
  put(entries: Partial<Entries>): void;
  setNickname(name: string): void;
  /** The player's answer. No also removes what is stored, and the scores then last for the visit. */
  keep(isWanted: boolean): void;
  /** Call when another tab has written the scores, or removed them. */
  followOtherTab(wasRemoved: boolean): void;
}

/** What `own` has that `stored` should have, and has not. */
function missingFrom(stored: Entries, own: Entries): Entries {
  return {
    rows: merge(stored, own).rows.filter(
      (row) =>
        !stored.rows.some(
          ({ id, name, score }) => id === row.id && name === row.name && score === row.score,
        ),
    ),
    awards: own.awards.filter((award) => !stored.awards.includes(award)),
  };
}

export function createScoreStore(prefix: string | null): ScoreStore {
  /** Waiting for a yes, or for storage to work. */
  let pending = NO_ENTRIES;
  let pendingNickname: string | undefined;
  /** The player said no to these, and a yes in another tab is not about them. */
  let refused = NO_ENTRIES;
  let written: { entries: Entries; at: number }[] = [];
  let answer: boolean | undefined;
  let hasFailed = false;

  function readStored(): ReturnType<typeof readEntries> {
    const found = readEntries(prefix);
    // Consent is not stored apart: it is given if the scores are stored. So another tab can change it.
    if (typeof found === 'object') answer = undefined;
    return found;
  }

  function read(): ReturnType<ScoreStore['read']> {
    const found = readStored();
    const stored = typeof found === 'object' ? found : undefined;
    return {
      ...merge(stored ?? {}, refused, pending),
      nickname: cutName(pendingNickname ?? stored?.nickname ?? ''),
      keepsScores: stored ? true : answer,
      hasError: hasFailed || found === 'unreadable' || stored?.isWhole === false,
    };
  }

  function save(): void {
    const found = readStored();
    if (prefix === null || found === 'unreadable' || (found === 'absent' && !answer)) return;
    hasFailed = !writeEntries(prefix, pending, pendingNickname);
    if (hasFailed) return;
    written.push({ entries: pending, at: Date.now() });
    [pending, pendingNickname] = [NO_ENTRIES, undefined];
  }

  return {
    read,
    put(entries) {
      const isRefused =
        read().keepsScores === false ||
        refused.rows.some(({ id }) => entries.rows?.some((row) => row.id === id));
      if (isRefused) refused = merge(refused, entries);
      else {
        pending = merge(pending, entries);
        save();
      }
    },
    setNickname: (name) => void (pendingNickname = name),
    keep(isWanted) {
      const known = read();
      answer = isWanted;
      if (isWanted) {
        [pending, refused] = [merge(refused, pending), NO_ENTRIES];
        return save();
      }
      [refused, pending, pendingNickname, written] = [merge(known), NO_ENTRIES, known.nickname, []];
      if (prefix !== null && known.keepsScores && readEntries(prefix) !== 'unreadable') {
        hasFailed = !eraseDocuments(prefix, ['settings', 'draft:', 'seat:']);
      }
    },
    followOtherTab(wasRemoved) {
      written = wasRemoved ? [] : written.filter(({ at }) => Date.now() - at < REPAIR_MS);
      const found = written.length > 0 && readStored();
      if (typeof found !== 'object') return;
      const lost = missingFrom(found, merge(...written.map(({ entries }) => entries)));
      if (isEmpty(lost)) return;
      pending = merge(lost, pending);
      save();
    },
  };
}
