/** Checks a replay against its ticket, and plays it to learn its score. */
import { checkWholeNumber } from '../../../src/game/core/check.js';
import { CLASSIC, millisecondsOf, seconds, type GameSetup } from '../../../src/game/core/rules.js';
import type { Catalog } from '../../../src/game/replay/catalog.js';
import { deflate } from '../../../src/game/replay/compress.js';
import { bindReplay, decodeReplay, type DecodedReplay } from '../../../src/game/replay/decode.js';
import { encodeReplay } from '../../../src/game/replay/encode.js';
import { plainText } from '../../../src/game/replay/envelope.js';
import { ReplayError, type Replay } from '../../../src/game/replay/replay.js';
import { admit } from '../../../src/game/replay/verify.js';
import type { Flag } from '../../../src/online/protocol.js';
import type { BoardRules } from '../boards/catalog.js';
import { canonical } from '../fairness/canonical.js';
import { isEmpty } from '../fairness/empty.js';
import { inspect } from '../fairness/inspect.js';
import type { Turns } from '../fairness/turns.js';
import { hashOf } from '../hash.js';
import { Refusal } from '../refusal.js';

/** For clocks that run unevenly. */
const SLACK_MS = 5000;
/** More than any recorder writes. A longer text is padded, and is refused before it is inflated. */
const MAX_HEADER_LENGTH = 1000;
const MAX_LENGTH_PER_TICK = 16;

export interface Claim extends Pick<BoardRules, 'game' | 'commands' | 'isRace'> {
  readonly setup: GameSetup;
  readonly replay: string;
  /** The time since its ticket was issued. */
  readonly elapsedMs: number;
  /** The replay that the ticket's row has now, if it has one. */
  readonly earlier: string | undefined;
}

export interface DecodedClaim {
  readonly decoded: DecodedReplay;
  readonly earlier: DecodedReplay | undefined;
}

export interface ProvenRun {
  /** Encoded again, from what was played. */
  readonly replay: string;
  readonly ticks: number;
  /** The ticks that the ticket's row had already. */
  readonly earlierTicks: number;
  readonly isOver: boolean;
  readonly turns: Turns;
  readonly flag: Flag | null;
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

function checkPadding(replay: string, ticks: number, setup: GameSetup): void {
  // A setup may have a long text, and base64 makes that a third longer.
  const header = MAX_HEADER_LENGTH + 2 * Buffer.byteLength(JSON.stringify(setup));
  if (replay.length > header + ticks * MAX_LENGTH_PER_TICK)
    throw new Refusal('too-long', 'The replay’s text is longer than its game could need.');
}

const digestOf = ({ inputs, commands }: Pick<Replay, 'inputs' | 'commands'>): string =>
  hashOf(JSON.stringify(commands.map(({ type, tick }) => [type, tick])), inputs);

/** Whether one goes on from the other. The inputs decide, since a command can only follow the end of a game. */
function isSameGame({ inputs: a }: Replay, { inputs: b }: Replay): boolean {
  const length = Math.min(a.length, b.length);
  return Buffer.compare(a.subarray(0, length), b.subarray(0, length)) === 0;
}

/** The checks that need no rules. Throws a `Refusal` or a `ReplayError`. */
export function decodeClaim(claim: Claim): DecodedClaim {
  const longestMs = claim.elapsedMs + SLACK_MS;
  const replay = plainText(claim.replay);
  // The ticket's age bounds the game's length before anything is inflated.
  checkPadding(replay, seconds(Math.max(0, longestMs) / 1000), claim.setup);
  const decoded = decodeReplay(replay);
  checkPadding(replay, decoded.ticks, claim.setup);
  if (millisecondsOf(decoded.ticks) > longestMs)
    throw new Refusal('too-fast', 'The game is longer than the time since its ticket was issued.');
  const earlier = claim.earlier === undefined ? undefined : decodeReplay(claim.earlier);
  return { decoded, earlier };
}

/** Yields after each tick, so that the caller can pause it. Playing comes last, as it costs the most. */
export function* playClaim(
  catalog: Catalog,
  { game, setup, commands, isRace }: Claim,
  { decoded, earlier }: DecodedClaim,
): Generator<void, ProvenRun> {
  // Only the newest rules are ranked, or a player could choose the version that scores best.
  const version = catalog[game]?.[setup.mode ?? CLASSIC]?.version;
  const bound = canonical(admit(catalog, decoded, { game, setup, commands, version }), setup);
  yield;
  if (earlier && earlier.rules !== decoded.rules) throw usedForAnother();
  const stored = earlier && canonical(bindReplay(earlier, bound.engine), setup).replay;
  if (stored && !isSameGame(stored, bound.replay)) throw usedForAnother();

  const { last, turns, flag, isAutopilot, ...inspection } = yield* inspect(bound);
  const played = { ...bound.replay, commands: inspection.commands };
  const outcome = bound.engine.outcome(last, 0);
  const { score, timeMs = null } = outcome;
  // The database and the protocol hold whole numbers, and a site's rules may give any.
  checkWholeNumber('A ranked score', score, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const isKnown = !!stored && stored.ticks >= played.ticks;
  if (!isKnown) {
    if (isRace && timeMs === null)
      throw new Refusal('unfinished', 'Only a level that was finished has a time.');
    if (isEmpty(played.ticks, outcome)) throw new Refusal('empty', 'That game has no points.');
    if (isAutopilot) throw new Refusal('autopilot', 'The game’s autopilot played that game.');
  }
  return {
    ...{ score, turns, flag, isKnown, ticks: played.ticks, isOver: last.over },
    replay: encodeReplay(played, deflate),
    earlierTicks: stored?.ticks ?? 0,
    timeMs: isRace ? timeMs : null,
    digest: digestOf(played),
  };
}
