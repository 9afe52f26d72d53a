/** Sample contests. The id says what state each is in. */
import type { BoardRules } from '../../server/src/boards/catalog.js';
import type { BoardRulesReply, ContestInfo } from '../../src/online/contestProtocol.js';
import { DAY_MS } from '../../src/store/days.js';

interface Sample extends Partial<ContestInfo> {
  game?: string;
  setup?: object;
  attemptsLeft?: number;
}

const now = Date.now();

const SAMPLES: Record<string, Sample> = {
  'maze-chase-cup': {},
  'arkapong-cup': { game: 'arkapong', setup: { mode: 'survival', lives: 1, seconds: 90 } },
  'roll-a-ball-cup': { game: 'roll-a-ball', setup: { mode: 'classic' } },
  members: { players: 'signed-in' },
  'next-week': { opens: now + 7 * DAY_MS },
  ended: { closes: now - DAY_MS },
  'no-attempts': { attemptsLeft: 0 },
};

export const CONTEST_BOARDS: BoardRules[] = Object.entries(SAMPLES).map(
  ([id, { game, setup }]) => ({
    ...{ id, game: game ?? 'maze-chase', commands: [], isRace: false, isDaily: false },
    setupOn: () => ({ difficulty: 'normal', ...(setup ?? { lives: 1, seconds: 90 }) }),
  }),
);

/** A token with a dot in it stands for a site's JWT. */
export function rulesOf(
  { id, game, setupOn }: BoardRules,
  token: string | null,
  best?: string,
): BoardRulesReply {
  const rules = { id, game, setup: { ...setupOn(Math.floor(now / DAY_MS)) }, now: Date.now() };
  if (!SAMPLES[id]) return rules;
  const {
    attemptsLeft = 5,
    opens = null,
    closes = now + 14 * DAY_MS,
    players = 'anyone',
  } = SAMPLES[id];
  const isSignedIn = !!token?.includes('.');
  const name = isSignedIn ? 'Lemon Lover' : null;
  return {
    ...rules,
    contest: {
      title: 'The Lemonade Cup',
      opens,
      closes,
      players,
      attemptsPerDay: 5,
      nextDayAt: now + DAY_MS,
      seed: 'fresh',
    },
    player: token
      ? { id: 'sample', isSignedIn, name, banned: false, attemptsLeft, best }
      : undefined,
  };
}
