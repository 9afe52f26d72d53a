/** A saved game as it is stored. Described in docs/reference/storage.md. */
import * as v from 'valibot';
import { Seats } from '../../store/storage/preferences.js';

const Finite = v.pipe(v.number(), v.finite());

const TicketSchema = v.object({
  server: v.string(),
  board: v.string(),
  text: v.string(),
  expiresAt: Finite,
});

export const SaveDocument = v.object({
  /** The run's, and so its row's. */
  id: v.string(),
  replay: v.string(),
  /** The last part of its table's name. */
  variant: v.string(),
  seats: Seats,
  /** A game that nobody has steered enters no score. */
  hasInput: v.boolean(),
  ticket: v.optional(TicketSchema),
  /** It was saved automatically, with no points and nothing at stake, so New game need not ask. */
  isTrivial: v.optional(v.boolean()),
  /** The rest describes it to the player. The game itself comes from the replay. */
  score: Finite,
  ticks: Finite,
  scores: v.optional(v.array(Finite)),
  level: v.optional(Finite),
  /** When it was saved, in milliseconds since 1970. */
  at: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e14))),
});

export type SavedGame = v.InferOutput<typeof SaveDocument>;

/** The latest saved games that were played to their end, for a tab that still has one open. */
export const FinishedDocument = v.object({ ids: v.array(v.string()) });
