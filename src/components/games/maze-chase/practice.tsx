/** Practice: the classic game from any level that the player has reached, in a table apart. */
import type { ReactNode } from 'react';
import { bonusPoints } from '../../../game/maze-chase/bonus.js';
import { HIGHEST_LEVEL } from '../../../game/maze-chase/create.js';
import type { MazeChaseSetup } from '../../../game/maze-chase/types.js';
import { useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { Row } from '../../../store/shell/state.js';
import type { GameDefinition } from '../../definition.js';
import { FurthestLevelButton, NewGameButton } from '../../screens/StartButtons.js';
import { Icon } from '../../ui/Icon.js';
import { useGameShell } from '../../ui/useGameShell.js';
import { bonusItem } from './characters.js';
import { classic } from './classic.js';
import type { MazeChaseTypes } from './model.js';
import { clearedAward, nameOfMaze } from './progress.js';

/** The level after the last that has been cleared in a maze. */
function furthestLevel(awards: readonly string[], maze: string): number {
  const prefix = clearedAward(maze, 1).slice(0, -1);
  const cleared = awards.map(
    (award) => (award.startsWith(prefix) && Number(award.slice(prefix.length))) || 0,
  );
  return Math.min(HIGHEST_LEVEL, 1 + Math.max(0, ...cleared));
}

const TitleControls = (): ReactNode => (
  <div className="akp-row">
    <FurthestLevelButton label="maze-chase.fromLevel" />
    <NewGameButton />
  </div>
);

function LevelMap(): ReactNode {
  const { frames, restartWith } = useGameShell<MazeChaseTypes>();
  const { state } = frames.getState();
  const awards = useGameStore((state) => state.records.awards);
  const hostLevel = useGameStore(
    ({ config }) => (config.setups.practice as MazeChaseSetup).level ?? 1,
  );
  const t = useTranslate();
  const reached = Math.max(hostLevel, furthestLevel(awards, nameOfMaze(state)));

  return (
    <div className="akp-levels">
      {Array.from({ length: Math.max(reached, state.lastLevel) }, (_, index) => {
        const level = index + 1;
        const { icon, color } = bonusItem(bonusPoints(level));
        return (
          <button
            key={level}
            type="button"
            disabled={level > reached}
            aria-label={t('maze-chase.fromLevel', { level })}
            onClick={() => restartWith({ setup: { level } }, 'practice')}
          >
            <span className="akp-level-tile" data-akp-color={color}>
              <Icon path={icon} />
              {level}
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** A row's note is its first level. */
function ScoreNotes({ row }: { row: Row }): ReactNode {
  return (
    <span className="akp-notes">
      {useTranslate()('maze-chase.fromLevel', { level: row.notes[0] ?? 1 })}
    </span>
  );
}

export const practice: GameDefinition<MazeChaseTypes> = {
  ...classic,
  // Restart retries the level that was lost.
  rules: {
    ...classic.rules,
    carryOver: ({ level }) => ({ level: Math.min(level, HIGHEST_LEVEL) }),
  },
  view: {
    ...classic.view,
    components: { ...classic.view.components, TitleControls, LevelMap, ScoreNotes },
  },
  scoring: {
    ...classic.scoring,
    entry: (_, { setup }) => ({ tiebreak: 0, notes: [String(setup.level ?? 1)] }),
    variant: nameOfMaze,
    furthestLevel: (awards, { variant }) => furthestLevel(awards, variant),
    board: undefined,
  },
};
