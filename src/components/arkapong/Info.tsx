import type { ReactNode } from 'react';
import { OPTION_NAMES } from '../../game/arkapong/options.js';
import type { Row } from '../../store/profile/format.js';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { Badge, Best, Lives, Score } from '../stats.js';
import { OPTION_SYMBOLS, WIND_ARROWS } from './symbols.js';
import { optionsOn, worldOf } from './toggles.js';

function OptionBadges({ names }: { names: readonly string[] }): ReactNode {
  const text = useText();
  return OPTION_NAMES.filter((name) => names.includes(name)).map((name) => (
    <Badge key={name} label={text(`arkapong.${name}`)} {...OPTION_SYMBOLS[name]} />
  ));
}

function ActiveOptions(): ReactNode {
  const names = optionsOn(usePlay((play) => worldOf(play).options));
  const wind = usePlay((play) => worldOf(play).wind);
  const text = useText();
  return (
    <div className="akp-badges">
      {names.length === 0 && <span className="akp-label">{text('arkapong.basic')}</span>}
      <OptionBadges names={names} />
      {wind !== 'none' && (
        <Badge label={text(`arkapong.wind.${wind}`)} hue="blue" icon={WIND_ARROWS[wind]} solid />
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
export function Notes({ row }: { row: Row }): ReactNode {
  return (
    <span className="akp-notes">
      <OptionBadges names={row.notes} />
    </span>
  );
}
