/** What people have said about a row, for staff to look at. */
import type { ReportRequest } from '../../../src/online/protocol.js';
import type { Database, Tables } from './tables.js';

/** For each score and reason. More would tell staff nothing new, and anyone can send them. */
const MAX_REPORTS = 5;

export type Report = Tables['arkapong_reports'];

export const cleanNote = (note: string): string =>
  note
    .replace(/\p{Cc}/gu, ' ')
    .trim()
    .toWellFormed();

export const addReport = (
  db: Database,
  id: string,
  { reason, note }: ReportRequest,
): Promise<void> =>
  db.transaction().execute(async (trx) => {
    const known = (await listReports(trx, [id])).filter((report) => report.reason === reason);
    if (known.length >= MAX_REPORTS) return;
    const report = { score_id: id, reason, note: cleanNote(note), at: Date.now() };
    await trx.insertInto('arkapong_reports').values(report).execute();
  });

export const listReports = async (db: Database, ids: readonly string[]): Promise<Report[]> =>
  ids.length === 0
    ? []
    : db
        .selectFrom('arkapong_reports')
        .selectAll()
        .where('score_id', 'in', ids)
        .orderBy('at')
        .execute();
