import { useMemo, type ReactNode } from 'react';
import type { RollABallSetup } from '../../../../game/roll-a-ball/types.js';
import { BAR_RADIUS, barAt } from '../../../../game/roll-a-ball/yards/bars.js';
import { allLevels, YARD_COUNT } from '../../../../game/roll-a-ball/yards/levels.js';
import { yardOf } from '../../../../game/roll-a-ball/yards/yard.js';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import type { Illustration } from '../../../render/illustration.js';
import { Picture } from '../../../render/Picture.js';
import { useGameShell } from '../../../ui/useGameShell.js';
import { framingOf } from '../yards/framing.js';
import { yardName } from '../yards/model.js';
import { paintYard } from '../yards/paintYard.js';
import { MedalIcon } from './Medals.js';
import type { TourTypes } from './model.js';
import { bestMedal, isOpen } from './progress.js';

const thumbnailOf = (level: number): Illustration => ({
  cells: 43,
  paint(brush) {
    const [yard, centre] = [yardOf({ level }), framingOf({ level })];
    brush.context.translate(-centre.x, -centre.z);
    paintYard(brush, yard);
    for (const { from, to } of yard.bars.map((bar) => barAt(yard, bar, 0)))
      brush.stroke('orange', 2 * BAR_RADIUS, 1, new Path2D(`M${from.x} ${from.z}L${to.x} ${to.z}`));
    for (const { x, z } of yard.cubes) brush.disc(x, z, 0.6, 'violet');
  },
});

function YardButton({ level }: { level: number }): ReactNode {
  const { restartWith } = useGameShell<TourTypes>();
  const medal = useGameStore(({ records }) => bestMedal(records.awards, level));
  const canPlay = useGameStore(({ records, config }) =>
    isOpen(records.awards, level, (config.setups.tour as RollABallSetup).level),
  );
  const thumbnail = useMemo(() => thumbnailOf(level), [level]);
  const t = useTranslate();
  const name = yardName({ level }, t);
  const label = [
    t(canPlay ? 'tour.yard' : 'tour.locked', { level, name }),
    medal && t(`tour.${medal}`),
  ];
  return (
    <button
      type="button"
      disabled={!canPlay}
      aria-label={label.filter(Boolean).join(', ')}
      onClick={() => restartWith({ setup: { level } }, 'tour')}
    >
      <Picture illustration={thumbnail} pixels={120} />
      <span className="akp-yard-line">
        {`${level} ${name}`}
        {medal && <MedalIcon medal={medal} />}
      </span>
    </button>
  );
}

/** Every level with its medal. One that is open starts a run there. */
export function LevelMap(): ReactNode {
  const awards = useGameStore(({ records }) => records.awards);
  const medals = allLevels().flatMap((level) => bestMedal(awards, level) ?? []);
  const golds = medals.filter((medal) => medal === 'gold').length;
  return (
    <>
      <div className="akp-mode-name">
        {useTranslate()('tour.medalCount', { count: medals.length, most: YARD_COUNT, golds })}
      </div>
      <div className="akp-levels">
        {allLevels().map((level) => (
          <YardButton key={level} level={level} />
        ))}
      </div>
    </>
  );
}
