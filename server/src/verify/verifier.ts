/** Checks a replay against its ticket, and plays it to learn its score. */
import { checkWholeNumber } from '../../../src/game/core/check.js';
import { CLASSIC, millisecondsOf, seconds } from '../../../src/game/core/rules.js';
import type { Catalog } from '../../../src/game/replay/catalog.js';
import { bindReplay, decodeReplay, type DecodedReplay } from '../../../src/game/replay/decode.js';
import { plainText } from '../../../src/game/replay/envelope.js';
import { statesOf } from '../../../src/game/replay/play.js';
import { ReplayError, type Replay } from '../../../src/game/replay/replay.js';
import { admit } from '../../../src/game/replay/verify.js';
import type { TicketReply } from '../../../src/online/protocol.js';
import type { BoardRules } from '../boards/catalog.js';
import { hashOf } from '../hash.js';
import { Refusal } from '../refusal.js';

/** For clocks that run unevenly. */
const SLACK_MS = 5000;
/** More than any recorder writes. A longer text is padded, and would only fill the disk. */
const MAX_HEADER_LENGTH = 1000;
const MAX_LENGTH_PER_TICK = 16;

export interface Claim extends Pick<BoardRules, 'game' | 'commands' | 'isRace'> {
  readonly setup: TicketReply['setup'];
  readonly replay: string;
  /** The time since its ticket was issued. */
  readonly elapsedMs: number;
  /** The replay that the ticket's row has now, if it has one. */
  readonly earlier: string | undefined;
}

export interface DecodedClaim {
  /** The replay's exact text. */
  readonly replay: string;
  readonly decoded: DecodedReplay;
  readonly earlier: DecodedReplay | undefined;
}

export interface ProvenRun {
  readonly replay: string;
  readonly score: number;
  readonly timeMs: number | null;
  /** A hash of the inputs and commands, which is the same however they were packed. */
  readonly digest: string;
  /** The ticket's row already holds this run, or a longer one that begins with it. */
  readonly isKnown: boolean;
}

/** Whether an error is an answer for the caller, and not a fault. */
export const isRefusal = (error: unknown): error is Refusal | ReplayError =>
  error instanceof Refusal || error instanceof ReplayError;

const usedForAnother = (): Refusal =>
  new Refusal('ticket-used', 'That ticket has been used for another game.');

function checkPadding(replay: string, ticks: number): void {
  if (replay.length > MAX_HEADER_LENGTH + ticks * MAX_LENGTH_PER_TICK)
    throw new Refusal('too-long', 'The replay’s text is longer than its game could need.');
}

const digestOf = ({ inputs, commands }: Pick<Replay, 'inputs' | 'commands'>): string =>
  hashOf(JSON.stringify(commands.map(({ type, tick }) => [type, tick])), inputs);

const beginsWith = (whole: Replay, part: Replay): boolean =>
  digestOf(part) ===
  digestOf({
    inputs: whole.inputs.subarray(0, part.inputs.length),
    commands: whole.commands.slice(0, part.commands.length),
  });

/** The checks that need no rules. Throws a `Refusal` or a `ReplayError`. */
export function decodeClaim(claim: Claim): DecodedClaim {
  const longestMs = claim.elapsedMs + SLACK_MS;
  const replay = plainText(claim.replay);
  // The ticket's age bounds the game's length before anything is inflated.
  checkPadding(replay, seconds(Math.max(0, longestMs) / 1000));
  const decoded = decodeReplay(replay);
  checkPadding(replay, decoded.ticks);
  if (millisecondsOf(decoded.ticks) > longestMs)
    throw new Refusal('too-fast', 'The game is longer than the time since its ticket was issued.');
  const earlier = claim.earlier === undefined ? undefined : decodeReplay(claim.earlier);
  return { replay, decoded, earlier };
}

/** Yields after each tick, so that the caller can pause it. Playing comes last, as it costs the most. */
export function* playClaim(
  catalog: Catalog,
  { game, setup, commands, isRace }: Claim,
  { replay, decoded, earlier }: DecodedClaim,
): Generator<void, ProvenRun> {
  // Only the newest rules are ranked, or a player could choose the version that scores best.
  const version = catalog[game]?.[setup.mode ?? CLASSIC]?.version;
  const bound = admit(catalog, decoded, { game, setup, commands, version });
  const played = bound.replay;
  yield;
  if (earlier && earlier.rules !== played.rules) throw usedForAnother();
  const stored = earlier && bindReplay(earlier, bound.engine).replay;
  const isKnown = !!stored && beginsWith(stored, played);
  if (stored && !isKnown && !beginsWith(played, stored)) throw usedForAnother();

  let state = bound.first;
  for (state of statesOf(bound, state)) yield;
  const { score, timeMs = null } = bound.engine.outcome(state, 0);
  // The database and the protocol hold whole numbers, and a site's rules may give any.
  checkWholeNumber('A ranked score', score, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  if (isRace && timeMs === null)
    throw new Refusal('unfinished', 'Only a level that was finished has a time.');
  return { replay, score, timeMs: isRace ? timeMs : null, digest: digestOf(played), isKnown };
}
