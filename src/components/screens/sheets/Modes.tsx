import { useMemo, type ReactNode } from 'react';
import { CLASSIC } from '../../../game/core/rules.js';
import { showsLocalScores } from '../../../store/config/restrictions.js';
import { useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { tableName } from '../../../store/session/records.js';
import type { GameShellState } from '../../../store/session/state.js';
import type { ModePicture } from '../../definition.js';
import { Picture } from '../../render/Picture.js';
import { onDemand } from '../../ui/onDemand.js';
import { useGameShell } from '../../ui/useGameShell.js';

const PICTURE_PIXELS = 132;

/** In the mode's usual table, on the difficulty that is set. A daily game has a table for each day. */
function bestIn(mode: string, state: GameShellState): number {
  const { game, run, settings, records, config } = state;
  const table = tableName(game.id, { ...run, mode, variant: '' }, settings.difficulty);
  const isFixed = !!game.modes?.fixed?.[mode];
  const rows = records.rows.filter((row) =>
    isFixed ? row.table.startsWith(`${game.id}:${mode}/`) : row.table === table,
  );
  return showsLocalScores(config) ? Math.max(0, ...rows.map(({ score }) => score)) : 0;
}

function ModeFacts({
  mode,
  pictures,
}: {
  mode: string;
  pictures: Record<string, ModePicture>;
}): ReactNode {
  const fixed = useGameShell().game.modes?.fixed?.[mode];
  const minutes = pictures[fixed ? (fixed().setup.mode ?? CLASSIC) : mode]?.minutes;
  const score = useGameStore((state) => bestIn(mode, state));
  const t = useTranslate();
  const facts = [
    minutes && t('modeMinutes', { minutes: minutes.join('–') }),
    score > 0 && t('modeBest', { score }),
  ];
  return <span className="akp-label">{facts.filter(Boolean).join(' · ')}</span>;
}

/** The modes that the site allows, each with a picture, a line, its length and the player's best. */
function ModeList({ pictures }: { pictures: Record<string, ModePicture> }): ReactNode {
  const { id, chooseMode } = useGameShell();
  const modes = useGameStore((state) => state.config.modes);
  const current = useGameStore((state) => state.run.mode);
  const t = useTranslate();
  return (
    <div className="akp-modes">
      {modes.map((mode) => (
        <button
          key={mode}
          type="button"
          aria-current={mode === current}
          onClick={() => chooseMode(mode)}
        >
          {pictures[mode] && <Picture illustration={pictures[mode]} pixels={PICTURE_PIXELS} />}
          <span className="akp-section">
            <span className="akp-strong">{t(`mode.${mode}`)}</span>{' '}
            <span className="akp-soft">{t(`${id}.mode.${mode}`)}</span>{' '}
            <ModeFacts mode={mode} pictures={pictures} />
          </span>
        </button>
      ))}
    </div>
  );
}

export function Modes(): ReactNode {
  const { modes } = useGameShell().game;
  const Loaded = useMemo(
    () =>
      onDemand(async () => {
        const pictures = (await modes?.loadPictures?.()) ?? {};
        return () => <ModeList pictures={pictures} />;
      }),
    [modes],
  );
  return <Loaded />;
}
