/** Decides what a replay is worth. It runs in a worker. */
import { CATALOG } from '../../../src/catalog.js';
import { millisecondsOf, seconds } from '../../../src/game/core/rules.js';
import { bindReplay, decodeReplay } from '../../../src/game/replay/decode.js';
import { plainText } from '../../../src/game/replay/envelope.js';
import type { Replay } from '../../../src/game/replay/replay.js';
import { admit, playToEnd } from '../../../src/game/replay/verify.js';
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

export interface ProvenRun {
  readonly replay: string;
  readonly score: number;
  readonly timeMs: number | null;
  /** Of what was played, however it was packed. */
  readonly digest: string;
  /** The row has this much of the game already, or more. */
  readonly isKnown: boolean;
}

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

/** Throws a `Refusal` or a `ReplayError`. The cheapest checks come first, and playing comes last. */
export function verifyClaim(claim: Claim): ProvenRun {
  const { game, setup, commands } = claim;
  const longestMs = claim.elapsedMs + SLACK_MS;
  const replay = plainText(claim.replay);
  // The ticket's age bounds the game's length before anything is inflated.
  checkPadding(replay, seconds(Math.max(0, longestMs) / 1000));
  const decoded = decodeReplay(replay);
  checkPadding(replay, decoded.ticks);
  if (millisecondsOf(decoded.ticks) > longestMs)
    throw new Refusal('too-fast', 'The game is longer than the time since its ticket was issued.');

  const bound = admit(CATALOG, decoded, { game, setup, commands });
  const played = bound.replay;
  const earlier =
    claim.earlier === undefined
      ? undefined
      : bindReplay(decodeReplay(claim.earlier), bound.engine).replay;
  const isKnown = !!earlier && beginsWith(earlier, played);
  if (earlier && !isKnown && !beginsWith(played, earlier))
    throw new Refusal('ticket-used', 'That ticket has been used for another game.');

  const { score, timeMs = null } = playToEnd(bound);
  if (claim.isRace && timeMs === null)
    throw new Refusal('unfinished', 'Only a yard that was finished has a time.');
  return { replay, score, timeMs, digest: digestOf(played), isKnown };
}
