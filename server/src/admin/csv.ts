/** A board's entries as a spreadsheet, best first. */
import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import { listReports } from '../db/reports.js';
import { listScores, type StoredScore } from '../db/scores.js';
import type { Database } from '../db/tables.js';

const BATCH = 500;
const COLUMNS = ['rank', 'id', 'player', 'name', 'score', 'time_ms', 'at', 'flags'];

/** A name that begins like a formula gets an apostrophe before it, so that it stays text. */
const OPTIONS = {
  escape_formulas: true,
  quoted_string: true,
  record_delimiter: 'windows',
} as const;

async function* linesOf(db: Database, board: string): AsyncGenerator<string> {
  // Without the mark, Excel reads the file in the system's own encoding.
  yield stringify([COLUMNS], { ...OPTIONS, quoted_string: false, bom: true });
  const ranked = new Set<string>();
  let rows: StoredScore[] = [];
  do {
    rows = await listScores(db, { board, order: 'best', limit: BATCH, after: rows.at(-1) });
    const reports = await listReports(
      db,
      rows.map(({ id }) => id),
    );
    const lines = rows.map(({ id, player, subject, name, score, time_ms, at, held, banned_at }) => {
      const isRanked = !held && banned_at === null && !ranked.has(player);
      const isReported = reports.some(({ score_id }) => score_id === id);
      const flags = [
        held && `held:${held}`,
        banned_at !== null && 'banned',
        isReported && 'reported',
      ];
      const rank = isRanked ? ranked.add(player).size : null;
      return [
        rank,
        id,
        subject ?? player,
        name,
        score,
        time_ms,
        new Date(at).toISOString(),
        flags.filter(Boolean).join(' '),
      ];
    });
    yield stringify(lines, OPTIONS);
  } while (rows.length === BATCH);
}

/** Only each player's best shown entry has a rank. */
export const entriesCsv = (db: Database, board: string): Readable =>
  Readable.from(linesOf(db, board));
