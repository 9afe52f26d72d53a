/** The high scores: which rows are stored, which last for the visit, and what other tabs did. */
import type * as v from 'valibot';
import { readDocument, writeDocument, type Stored } from './documents.js';
import { isRow, ScoresDocument, type Row } from './format.js';
import { cutName, topRows } from './ranking.js';

/**
 * How long a tab checks that a row it wrote is still there. Each tab works on a copy of
 * localStorage that lags the others', so even under a Web Lock two writes can cross.
 */
const REPAIR_MS = 10_000;

export interface Scores {
  /** Every table's top ten, best first. */
  readonly rows: readonly Row[];
  readonly nickname: string;
  /** Whether scores are kept on the device. Undefined until the player is asked. */
  readonly keepsScores: boolean | undefined;
}

export interface ScoreBook {
  read(): Scores & { hasError: boolean };
  /** Adds a row, or replaces the one with its id. */
  put(row: Row): void;
  setNickname(name: string): void;
  /** The player's answer. No also removes the stored scores, which then last for the visit. */
  keep(isWanted: boolean): void;
  /** Call when another tab has written the scores, or removed them. */
  followOtherTab(wasRemoved: boolean): void;
}

export function createScoreBook(prefix: string | null): ScoreBook {
  /** Waiting for a yes, or for storage to work. */
  let pending: { rows: Row[]; nickname?: string } = { rows: [] };
  /** The player said no to these, and a yes in another tab is not about them. */
  let refused: Row[] = [];
  let written: { row: Row; at: number }[] = [];
  let answer: boolean | undefined;
  let hasFailed = false;

  function readStored(): Stored<v.InferOutput<typeof ScoresDocument>> {
    const found = readDocument(prefix, 'scores', ScoresDocument);
    // The stored scores are themselves the player's yes, so another tab can give or withdraw it.
    if (typeof found === 'object') answer = undefined;
    return found;
  }

  function read(): ReturnType<ScoreBook['read']> {
    const found = readStored();
    const stored = typeof found === 'object' ? found : undefined;
    return {
      rows: topRows([...(stored?.rows.filter(isRow) ?? []), ...refused, ...pending.rows]),
      nickname: cutName(pending.nickname ?? stored?.nickname ?? ''),
      keepsScores: stored ? true : answer,
      hasError: hasFailed || found === 'unreadable',
    };
  }

  function save(): void {
    const found = readStored();
    if (prefix === null || found === 'unreadable' || (found === 'absent' && !answer)) return;
    const stored = found === 'absent' ? { nickname: '', rows: [] } : found;
    const rows = topRows([...stored.rows.filter(isRow), ...pending.rows]);
    // Rows that cannot be read are carried along untouched.
    const unreadable = stored.rows.filter((row) => !isRow(row));
    hasFailed = !writeDocument(prefix, 'scores', {
      ...stored,
      ...pending,
      rows: [...rows, ...unreadable],
    });
    if (hasFailed) return;
    written.push(...pending.rows.map((row) => ({ row, at: Date.now() })));
    pending = { rows: [] };
  }

  return {
    read,
    put(row) {
      const isRefused = read().keepsScores === false || refused.some(({ id }) => id === row.id);
      if (isRefused) refused = topRows([...refused, row]);
      else {
        pending.rows = topRows([...pending.rows, row]);
        save();
      }
    },
    setNickname: (name) => void (pending.nickname = name),
    keep(isWanted) {
      const { rows, nickname, keepsScores } = read();
      answer = isWanted;
      if (isWanted) {
        pending.rows = topRows([...refused, ...pending.rows]);
        refused = [];
        return save();
      }
      [refused, pending, written] = [[...rows], { rows: [], nickname }, []];
      if (
        prefix !== null &&
        keepsScores &&
        readDocument(prefix, 'scores', ScoresDocument) !== 'unreadable'
      ) {
        hasFailed = !writeDocument(prefix, 'scores');
      }
    },
    followOtherTab(wasRemoved) {
      written = wasRemoved ? [] : written.filter(({ at }) => Date.now() - at < REPAIR_MS);
      const found = written.length > 0 && readStored();
      if (typeof found !== 'object') return;
      const stored = found.rows.filter(isRow);
      const own = written.map(({ row }) => row);
      const lost = topRows([...stored, ...own]).filter(
        (row) =>
          !stored.some(
            ({ id, name, score }) => id === row.id && name === row.name && score === row.score,
          ),
      );
      if (lost.length === 0) return;
      pending.rows = [...lost, ...pending.rows];
      save();
    },
  };
}
