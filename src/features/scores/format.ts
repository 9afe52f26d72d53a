/** The stored scores, awards and replays. Described in docs/reference/storage.md. */
import * as v from 'valibot';
import type { Row } from '../../store/shell/state.js';

const Finite = v.pipe(v.number(), v.finite());

const RowSchema = v.object({
  id: v.string(),
  table: v.string(),
  name: v.string(),
  score: Finite,
  tiebreak: Finite,
  notes: v.array(v.string()),
  at: Finite,
});

export const isRow = (row: unknown): row is Row => v.is(RowSchema, row);

/** Rows are checked one by one, so that a bad one does not cost the others. */
export const ScoresDocument = v.object({ nickname: v.string(), rows: v.array(v.unknown()) });

/** The rows of every mode but the classic one, and what the player has reached. */
export const ModesDocument = v.object({ rows: v.array(v.unknown()), awards: v.array(v.string()) });

/** Such a table is named `game:mode/…`, and a classic one `game/…`. */
export const isModeRow = ({ table }: Row): boolean => /^[^/]*:/.test(table);

export const ReplayDocument = v.object({ replay: v.string() });
