/** What a room knows of a match's result that the rules do not: who left, and who remains. */
import type { Outcome } from '../../game/core/engine.js';
import { MIN_SEATS } from '../../game/core/seats.js';
import type { Absence } from '../../online/roomProtocol.js';
import type { RoomState } from './state.js';

const NONE: readonly Absence[] = [];

/** By seat, once the match on show has ended. */
export const absencesOf = ({ lobby, match }: RoomState): readonly Absence[] =>
  lobby?.ended && lobby.ended.matchId === match?.id ? lobby.ended.absences : NONE;

/** A player who left cannot win. If only such players led, the best of the others wins. */
export function winnersOf(
  { scores = [], winners = [] }: Readonly<Partial<Record<'scores' | 'winners', readonly number[]>>>,
  absences: readonly Absence[],
): number[] {
  const hasStayed = (seat: number): boolean => !absences[seat]?.hasLeft;
  if (winners.length === 0 || winners.some(hasStayed)) return winners.filter(hasStayed);
  const best = Math.max(...scores.filter((_, seat) => hasStayed(seat)));
  return scores.flatMap((score, seat) => (hasStayed(seat) && score === best ? [seat] : []));
}

export function outcomeOf(byRules: Outcome, seat: number, absences: readonly Absence[]): Outcome {
  const winners = winnersOf(byRules, absences);
  return { ...byRules, winners, won: winners.includes(seat) };
}

/** The opponents in a rematch, if the other players have gone. A disconnected player counts as gone. */
export function whoIsLeft({ lobby, match, id }: RoomState): 'nobody' | 'bots' | undefined {
  if (!lobby || !match) return;
  const present = lobby.seats.filter(({ isAway }) => !isAway);
  if (present.length < MIN_SEATS) return 'nobody';
  const isRival = (seat: { id: string | null }): boolean => seat.id !== null && seat.id !== id;
  return match.seats.some(isRival) && !present.some(isRival) ? 'bots' : undefined;
}
