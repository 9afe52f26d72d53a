/** Checks what a schema cannot: that a contest's game can be played, and that its times make sense. */
import { DateTime, IANAZone } from 'luxon';
import { checkChoice } from '../../../src/game/core/check.js';
import type { Catalog } from '../../../src/game/replay/catalog.js';
import { engineFor } from '../../../src/game/replay/verify.js';
import { asError } from '../../../src/store/errors.js';
import { Refusal } from '../refusal.js';
import type { ContestDefinition } from './definition.js';

const bad = (field: string, reason: string): Refusal =>
  new Refusal('bad-request', `${field}: ${reason}`);

function inField<T>(field: string, check: () => T): T {
  try {
    return check();
  } catch (cause) {
    throw bad(field, asError(cause).message);
  }
}

function checkZone(given: string): string {
  const timeZone = given.trim();
  // Intl takes abbreviations too, and reads BST as Bangladesh's.
  if (!IANAZone.isValidZone(timeZone) || !/\/|^(utc|gmt)$/i.test(timeZone))
    throw bad('timeZone', 'Expected a time zone, such as Europe/London');
  // In its usual letter case. Intl would also replace a name by an older one, which staff would not know.
  const usual = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  return usual.toLowerCase() === timeZone.toLowerCase() ? usual : timeZone;
}

function checkMoment(field: string, given: string | null, zone: string): string | null {
  if (!given?.trim()) return null;
  const text = given
    .trim()
    .toUpperCase()
    .replace(/^(\S+) +(?=\d)/, '$1T');
  const moment = DateTime.fromISO(text, { zone });
  // Luxon would take a time alone as today's, and a date alone as its first moment.
  if (!moment.isValid || !/^\d{4}-\d\d-\d\dT\d/.test(text))
    throw bad(field, 'Expected a date and a time, such as 2031-04-01T09:00:00Z');
  return moment.toUTC().toISO({ suppressMilliseconds: true });
}

function checkSetup(
  catalog: Catalog,
  game: string,
  given: ContestDefinition['setup'],
): ContestDefinition['setup'] {
  if ('seed' in given)
    throw bad('setup.seed', 'The server chooses it. For one seed, set seed to "shared"');
  return inField('setup', () => {
    const { engine, setup } = engineFor(catalog, game, given);
    const seats = engine.outcome(engine.create(setup), 0).scores?.length ?? 1;
    if (seats > 1) throw new Error('A contest is for one player, and this game has several.');
    const difficulty = String(setup.difficulty ?? 'normal')
      .trim()
      .toLowerCase();
    return { ...setup, difficulty };
  });
}

/** Returns it in one spelling. Throws `bad-request`, naming the field. */
export function checkContest(
  given: ContestDefinition,
  { catalog, signsIn }: { catalog: Catalog; signsIn: boolean },
): ContestDefinition {
  const game = inField('game', () => checkChoice('game', given.game, Object.keys(catalog)));
  const timeZone = checkZone(given.timeZone);
  const opens = checkMoment('opens', given.opens, timeZone);
  const closes = checkMoment('closes', given.closes, timeZone);
  if (opens && closes && Date.parse(closes) <= Date.parse(opens))
    throw bad('closes', 'Expected a time after the opening');
  if (given.players === 'signed-in' && !signsIn)
    throw bad('players', 'To sign players in, the server needs JWT_SECRET or JWKS_URL');
  return { ...given, game, timeZone, opens, closes, setup: checkSetup(catalog, game, given.setup) };
}
