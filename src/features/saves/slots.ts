/** A slot holds the saved games of one game, mode and setup. */
import { hashOf } from '../../game/core/random.js';
import { DIFFICULTIES } from '../../game/core/rules.js';
import type { Config } from '../../store/config/config.js';
import { allowsOtherSetups, setupLocks } from '../../store/config/restrictions.js';
import type { GameModel, Run } from '../../store/session/model.js';
import { isFixedMode } from '../../store/session/state.js';

type Fields = Readonly<Record<string, unknown>> | undefined;
type RunKind = Pick<Run, 'mode' | 'variant' | 'isPinned'>;

/** Named for what the site has set, and for nothing that a player may switch. */
export function slotOf(
  game: GameModel,
  config: Config,
  { mode, variant, isPinned }: RunKind,
): string {
  const { id, scoring } = game;
  if (isPinned) return `${id}/${mode}/pinned`;
  // A game that was saved under other locks, or none, may break these.
  const held = setupLocks(config).map((lock) =>
    JSON.stringify([lock, (config.setups[mode] as Fields)?.[lock]]),
  );
  const setup = [config.difficulty, scoring.isVariantChosen ? '' : variant, config.seed, ...held];
  return `${id}/${mode}/${hashOf(isFixedMode(game, mode) ? '' : setup.join()).toString(36)}`;
}

/** The slots whose games may be continued. A site's `difficulty` may only echo the player's, so it hides none unless it is locked. */
export function openSlots(game: GameModel, config: Config, { mode, variant }: RunKind): string[] {
  const difficulties = config.locked.includes('difficulty') ? [config.difficulty] : DIFFICULTIES;
  return [
    ...difficulties.map((difficulty) => slotOf(game, { ...config, difficulty }, { mode, variant })),
    ...(allowsOtherSetups(config) ? [slotOf(game, config, { mode, variant, isPinned: true })] : []),
  ];
}
