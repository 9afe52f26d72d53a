import type { RollABallEvent, World } from '../../../game/roll-a-ball/world.js';
import type { Translate } from '../../../store/config/translate.js';
import type { Run } from '../../../store/session/model.js';
import type { Notice } from '../../../store/shell/state.js';
import type { Verdict } from '../../definition.js';
import { summarize, type RollABallSummary } from './model.js';
import { SEAT_COLORS } from './seats.js';

/** Alone, there is nobody to beat but the clock. */
const lostToTheClock = ({ scores, cubes }: RollABallSummary): boolean =>
  scores.length === 1 && cubes > 0;

/** A solo game is not celebrated if wall penalties cancel out the cubes. */
function soloVerdict(summary: RollABallSummary, t: Translate): Verdict {
  if (lostToTheClock(summary)) return { text: t('roll-a-ball.timeUp') };
  if (summary.score <= 0) return { text: t('roll-a-ball.clearedForNothing') };
  return { text: t('roll-a-ball.cleared'), color: SEAT_COLORS[0], isWin: true };
}

function outcomeOf(summary: RollABallSummary, t: Translate): Verdict {
  if (summary.scores.length === 1) return soloVerdict(summary, t);
  const players = summary.winners.map((seat) => seat + 1);
  if (players.length > 1) return { text: t('roll-a-ball.tie', { players }), isWin: true };
  const [player = 0] = players;
  return { text: t('roll-a-ball.winner', { player }), color: SEAT_COLORS[player - 1], isWin: true };
}

/** A bot's win is not celebrated. */
export function verdict(
  summary: RollABallSummary,
  t: Translate,
  run?: Pick<Run, 'seats'>,
): Verdict {
  const outcome = outcomeOf(summary, t);
  const winners = summary.scores.length === 1 ? [0] : summary.winners;
  return winners.every((seat) => run?.seats[seat] === 'bot')
    ? { ...outcome, isWin: false }
    : outcome;
}

export function noticeOf(
  event: RollABallEvent,
  world: World,
  t: Translate,
): Omit<Notice, 'id'> | undefined {
  switch (event.type) {
    case 'hurry':
      return { text: t('roll-a-ball.notice.hurry'), isUrgent: true };
    case 'gameOver':
      return verdict(summarize(world), t);
    case 'cube':
    case 'wallHit':
    case 'collisionWon': {
      const values = { player: event.player + 1, loser: 'loser' in event ? event.loser + 1 : '' };
      return {
        text: t(`roll-a-ball.notice.${event.type}`, values),
        color: SEAT_COLORS[event.player],
      };
    }
  }
}

/** Event counts cover all players, so a multiplayer game shows only those that cannot be read as one player's. */
export const figures = (
  { players }: World,
  countOf: (type: RollABallEvent['type']) => number,
): Record<string, number> =>
  players.length === 1
    ? { 'roll-a-ball.cubes': countOf('cube'), 'roll-a-ball.wallHits': countOf('wallHit') }
    : { 'roll-a-ball.landings': countOf('collisionWon'), 'roll-a-ball.jumps': countOf('jump') };
