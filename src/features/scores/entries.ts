/** Rows and awards, and the two documents that they are stored in. */
import type { Row } from '../../store/shell/state.js';
import { readDocument, writeDocument, type Stored } from '../../store/storage/documents.js';
import { isModeRow, isRow, ModesDocument, ScoresDocument } from './format.js';
import { topRows } from './ranking.js';

export interface Entries {
  /** Every table's top ten, best first. */
  readonly rows: readonly Row[];
  /** What the player has reached, such as a star or a day played. They only ever grow. */
  readonly awards: readonly string[];
}

export const NO_ENTRIES: Entries = { rows: [], awards: [] };

/** Of two rows with one id, the later counts. */
export const merge = (...all: Partial<Entries>[]): Entries => ({
  rows: topRows(all.flatMap(({ rows = [] }) => rows)),
  awards: [...new Set(all.flatMap(({ awards = [] }) => awards))],
});

export const isEmpty = ({ rows, awards }: Entries): boolean => rows.length + awards.length === 0;

/** Without the scores document there is no consent, so nothing else counts as stored. */
export function readEntries(
  prefix: string | null,
): Stored<Entries & { nickname: string; isWhole: boolean }> {
  const scores = readDocument(prefix, 'scores', ScoresDocument);
  if (typeof scores !== 'object') return scores;
  const modes = readDocument(prefix, 'modes', ModesDocument);
  const { rows, awards } = typeof modes === 'object' ? modes : NO_ENTRIES;
  return {
    nickname: scores.nickname,
    rows: [...scores.rows, ...rows].filter(isRow),
    awards,
    isWhole: modes !== 'unreadable',
  };
}

/** Only today's daily table is ever shown. The older ones would grow without end. */
const DAILY_ROWS_MS = 7 * 24 * 60 * 60 * 1000;

const isStale = ({ table, at }: Row): boolean =>
  table.includes(':daily/') && Date.now() - at > DAILY_ROWS_MS;

/** Rows that cannot be read are carried along untouched. */
const withRows = (stored: unknown[], added: Row[]): unknown[] => [
  ...topRows([...stored.filter(isRow), ...added]).filter((row) => !isStale(row)),
  ...stored.filter((row) => !isRow(row)),
];

/** Adds to what is stored. Returns whether all of it could be. */
export function writeEntries(prefix: string, added: Entries, nickname?: string): boolean {
  const scores = readDocument(prefix, 'scores', ScoresDocument);
  if (scores === 'unreadable') return false;
  const old = scores === 'absent' ? { nickname: '', rows: [] } : scores;
  const classicRows = added.rows.filter((row) => !isModeRow(row));
  const rows = withRows(old.rows, classicRows);
  if (!writeDocument(prefix, 'scores', { ...old, nickname: nickname ?? old.nickname, rows }))
    return false;

  const ofModes = { ...added, rows: added.rows.filter(isModeRow) };
  if (isEmpty(ofModes)) return true;
  const modes = readDocument(prefix, 'modes', ModesDocument);
  if (modes === 'unreadable') return false;
  const oldModes = modes === 'absent' ? { rows: [], awards: [] } : modes;
  return writeDocument(prefix, 'modes', {
    ...oldModes,
    rows: withRows(oldModes.rows, ofModes.rows),
    awards: merge({ awards: oldModes.awards }, { awards: added.awards }).awards,
  });
}
