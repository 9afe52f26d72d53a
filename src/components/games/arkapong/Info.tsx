import type { ReactNode } from 'react';
import { OPTION_NAMES } from '../../../game/arkapong/options.js';
import { useShellState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { Row } from '../../../store/shell/state.js';
import { Badge, Best, Lives, Score } from '../../parts/stats.js';
import { useArkapongSummary } from './model.js';
import { OPTION_SYMBOLS, WIND_ARROWS, windAsSeen } from './symbols.js';
import { optionsOn } from './toggles.js';

function OptionBadges({ names }: { names: readonly string[] }): ReactNode {
  const t = useTranslate();
  return OPTION_NAMES.filter((name) => names.includes(name)).map((name) => (
    <Badge key={name} label={t(`arkapong.${name}`)} {...OPTION_SYMBOLS[name]} />
  ));
}

export function ActiveOptions(): ReactNode {
  const names = optionsOn(useArkapongSummary((summary) => summary.options));
  const wind = windAsSeen(
    useArkapongSummary((summary) => summary.wind),
    useShellState((state) => state.isTurned),
  );
  const t = useTranslate();
  return (
    <div className="akp-badges">
      {names.length === 0 && <span className="akp-label">{t('arkapong.basic')}</span>}
      <OptionBadges names={names} />
      {wind !== 'none' && (
        <Badge label={t(`arkapong.wind.${wind}`)} color="blue" icon={WIND_ARROWS[wind]} solid />
      )}
    </div>
  );
}

export function Info(): ReactNode {
  return (
    <>
      <Score />
      <Best />
      <ActiveOptions />
      <Lives />
    </>
  );
}

/** The options that a high score was made with. */
export function ScoreNotes({ row }: { row: Row }): ReactNode {
  return (
    <span className="akp-notes">
      <OptionBadges names={row.notes} />
    </span>
  );
}
