/** A contest as staff describe it. The console checks its form against the same types. */
import * as v from 'valibot';
import { CONTEST_PLAYERS, CONTEST_SEEDS } from '../../../src/online/contestProtocol.js';

export const MAX_TITLE_LENGTH = 80;
const MAX_ATTEMPTS = 1000;

/** It has no dot, and every other board's id has one. */
export const Slug = v.pipe(
  v.string(),
  v.regex(/^[a-z\d][a-z\d-]{0,39}$/, 'Expected up to 40 lower-case letters, digits and hyphens'),
);

/** Letter case and surrounding space make no difference. */
const choiceOf = <const Choice extends string>(
  choices: readonly Choice[],
): v.GenericSchema<string, Choice> =>
  v.pipe(
    v.string(),
    v.description(`One of ${choices.join(', ')}.`),
    v.transform((text) => text.trim().toLowerCase()),
    v.picklist(choices, `Expected one of ${choices.join(', ')}`),
  );

export const Title = v.pipe(
  v.string('Expected text'),
  v.maxLength(MAX_TITLE_LENGTH, `Expected ${MAX_TITLE_LENGTH} characters at most`),
  v.regex(/\S/, 'Expected some text'),
  v.transform((text) =>
    text
      .replace(/\p{Cc}/gu, ' ')
      .trim()
      .toWellFormed(),
  ),
);

/** What a strict object says of a field that is unknown or missing. */
export const objectMessage =
  (subject: string): v.ErrorMessage<v.StrictObjectIssue> =>
  ({ expected }) => {
    if (expected === 'never') return `${subject} has no such field`;
    return expected === 'Object' ? 'Expected an object' : `${subject} needs this field`;
  };

const Moment = v.nullish(
  v.pipe(
    v.string('Expected a time, such as 2031-04-01T09:00:00Z'),
    v.description('ISO 8601. Without an offset, it is in `timeZone`.'),
  ),
  null,
);

const ATTEMPTS_MESSAGE = `Expected a whole number from 1 to ${MAX_ATTEMPTS}`;

export const ContestDefinition = v.strictObject(
  {
    title: Title,
    game: v.string('Expected a game, such as arkapong'),
    setup: v.optional(v.record(v.string(), v.unknown(), 'Expected an object'), {}),
    opens: Moment,
    closes: Moment,
    timeZone: v.optional(v.string('Expected a time zone, such as Europe/London'), 'UTC'),
    attemptsPerDay: v.nullish(
      v.pipe(
        v.number(ATTEMPTS_MESSAGE),
        v.integer(ATTEMPTS_MESSAGE),
        v.minValue(1, ATTEMPTS_MESSAGE),
        v.maxValue(MAX_ATTEMPTS, ATTEMPTS_MESSAGE),
      ),
      null,
    ),
    players: v.optional(choiceOf(CONTEST_PLAYERS), 'anyone'),
    seed: v.optional(choiceOf(CONTEST_SEEDS), 'fresh'),
  },
  objectMessage('A contest'),
);
export type ContestDefinition = v.InferOutput<typeof ContestDefinition>;

/** These cannot change once there is an entry. The title and the closing time can. */
export const LOCKED_FIELDS = [
  'game',
  'setup',
  'seed',
  'players',
  'attemptsPerDay',
  'timeZone',
  'opens',
] as const;
