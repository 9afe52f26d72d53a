import { CLASSIC, type GameSetup } from '../../game/core/rules.js';
import type { BoardRulesReply } from '../../online/contestProtocol.js';
import type { Config } from '../../store/config/config.js';
import type { Hideable } from '../../store/types.js';

function hiddenBy({ contest, now }: BoardRulesReply): Hideable[] {
  if (!contest) return ['online', 'options'];
  // A shared replay would give away the seed that everyone plays.
  const hasSecretSeed = contest.seed !== 'fresh' && now < (contest.closes ?? Infinity);
  const replay: Hideable[] = hasSecretSeed ? ['replay'] : [];
  // A contest has its own table, and its own buttons to end a game and to play again.
  return ['online', 'options', 'scores', 'restart', 'quit', ...replay];
}

/** The site's props, with a board's rules in place of its own. */
export function lockedConfig(config: Config, rules: BoardRulesReply): Config {
  const { difficulty = 'normal', ...setup } = rules.setup as GameSetup;
  const mode = setup.mode ?? CLASSIC;
  const { locked, hide } = config;
  return {
    ...config,
    ...{ mode, difficulty, modes: [mode], seed: undefined, room: '' },
    setups: { ...config.setups, [mode]: setup },
    controlled: ['options'],
    locked: [
      ...new Set([
        ...locked.filter((lock) => lock !== 'seed'),
        ...(['difficulty', 'options', 'players', 'level'] as const),
      ]),
    ],
    hide: [...new Set([...hide, ...hiddenBy(rules)])],
  };
}
