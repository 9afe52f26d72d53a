import { TICKS_PER_SECOND } from '../../game/core/rules.js';
import type { RollEvent, World } from '../../game/roll-a-ball/world.js';
import type { Translate } from '../../store/messages.js';
import { SEAT_HUES } from './seats.js';

/** Alone, there is nobody to beat but the clock. */
export const lostToTheClock = ({ players, cubes }: World): boolean =>
  players.length === 1 && cubes.length > 0;

export function verdict(world: World, text: Translate): string {
  const numbers = world.winners.map((seat) => seat + 1);
  if (lostToTheClock(world)) return text('roll-a-ball.timeUp');
  const last = numbers.pop() ?? '';
  if (numbers.length === 0) return text('roll-a-ball.winner', { player: last });
  return text('roll-a-ball.tie', { players: `${numbers.join(', ')} & ${last}` });
}

export const verdictHue = ({ winners }: World): string =>
  (winners.length === 1 && SEAT_HUES[winners[0] as number]) || 'text';

/** The notice that an event deserves, if any, and its hue. */
export function noticeOf(
  event: RollEvent,
  world: World,
  text: Translate,
): [string, string?] | undefined {
  switch (event.type) {
    case 'hurry':
      return [text('roll-a-ball.notice.hurry')];
    case 'gameOver':
      return [verdict(world, text), verdictHue(world)];
    case 'cube':
    case 'wallHit':
    case 'collisionWon': {
      const values = { player: event.player + 1, loser: 'loser' in event ? event.loser + 1 : '' };
      return [text(`roll-a-ball.notice.${event.type}`, values), SEAT_HUES[event.player]];
    }
  }
}

export function clockText(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
