/** What a gallery and the server say to each other. */
import * as v from 'valibot';
import { BoardId, MAX_NOTE_LENGTH, MAX_PAGE_LENGTH, PlayerSecret, Whole } from './protocol.js';

export const MAX_LEVEL_TITLE_LENGTH = 40;
/** Room for the largest maze, with line ends of two characters. */
export const MAX_LEVEL_TEXT_LENGTH = 12_000;

/** `mine` has the caller's own levels, those that wait too. */
export const LEVEL_ORDERS = ['newest', 'played', 'liked', 'mine'] as const;
export type LevelOrder = (typeof LEVEL_ORDERS)[number];

export const LevelId = v.pipe(
  v.string(),
  v.regex(/^[\da-f]{16}$/, 'Expected the 16 characters of a level’s id'),
);

export const GalleryCode = v.optional(
  v.pipe(v.string(), v.maxLength(100), v.description('The gallery’s code, if it has one.')),
);

export const LevelRow = v.object({
  id: LevelId,
  game: v.string(),
  title: v.string(),
  name: v.pipe(v.string(), v.description('Its author’s. Empty for anonymous.')),
  text: v.pipe(v.string(), v.maxLength(MAX_LEVEL_TEXT_LENGTH)),
  at: Whole,
  plays: Whole,
  clears: Whole,
  likes: Whole,
  board: v.pipe(
    v.nullable(BoardId),
    v.description('Its leaderboard. Null while it waits for staff.'),
  ),
  isOwn: v.boolean(),
  isLiked: v.boolean(),
});
export type LevelRow = v.InferOutput<typeof LevelRow>;

export const LevelPage = v.object({
  title: v.pipe(v.string(), v.description('The gallery’s.')),
  review: v.pipe(v.boolean(), v.description('A new level waits for staff.')),
  rows: v.pipe(v.array(LevelRow), v.maxLength(MAX_PAGE_LENGTH)),
  next: v.nullable(v.string()),
});
export type LevelPage = v.InferOutput<typeof LevelPage>;

export const PublishRequest = v.object({
  game: v.string(),
  text: v.pipe(
    v.string(),
    v.maxLength(MAX_LEVEL_TEXT_LENGTH, `Expected ${MAX_LEVEL_TEXT_LENGTH} characters at most`),
  ),
  title: v.pipe(
    v.string(),
    v.regex(/\S/, 'Expected some text'),
    v.description(`Cut to ${MAX_LEVEL_TITLE_LENGTH} characters.`),
  ),
  player: v.optional(PlayerSecret),
  name: v.optional(v.pipe(v.string(), v.description('Cut to 12 characters.')), ''),
  replay: v.pipe(v.string(), v.description('A game that clears it, on any difficulty.')),
  code: GalleryCode,
});
export type PublishRequest = v.InferOutput<typeof PublishRequest>;

export const PlayRequest = v.object({ event: v.picklist(['started', 'cleared']) });

export const LevelReportRequest = v.object({
  note: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(MAX_NOTE_LENGTH, `Expected ${MAX_NOTE_LENGTH} characters at most`),
    ),
    '',
  ),
});
