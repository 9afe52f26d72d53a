import type { Config } from '../../store/config/config.js';
import { isHidden, isInContest } from '../../store/config/restrictions.js';
import type { Feature } from '../../store/features/feature.js';
import { loadWhile } from '../../store/features/loadWhile.js';
import { scores } from '../scores/index.js';

/** The code is connected afresh when any of these changes. */
const connectionOf = (config: Config): string | undefined =>
  config.server && !isInContest(config)
    ? JSON.stringify([config.server, config.storageKey, isHidden(config, 'scores')])
    : undefined;

/** A server's leaderboards. Their code is fetched only for a site that names a `server`. */
export const leaderboards: Feature = {
  name: 'leaderboards',
  requires: [scores],
  setUp: (shell) => ({ attach: () => loadWhile(shell, connectionOf, () => import('./plugin.js')) }),
};
