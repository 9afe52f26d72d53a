import type { ReactNode } from 'react';
import { OPTION_NAMES } from '../../game/arkapong/options.js';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { Badge, Lives, Score } from '../stats.js';
import { OPTION_SYMBOLS, WIND_ARROWS } from './symbols.js';
import { worldOf } from './toggles.js';

function ActiveOptions(): ReactNode {
  const options = usePlay((play) => worldOf(play).options);
  const wind = usePlay((play) => worldOf(play).wind);
  const text = useText();
  const active = OPTION_NAMES.filter((name) => options[name]);
  return (
    <div className="akp-badges">
      {active.length === 0 && <span className="akp-label">{text('arkapong.basic')}</span>}
      {active.map((name) => (
        <Badge key={name} label={text(`arkapong.${name}`)} {...OPTION_SYMBOLS[name]} />
      ))}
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
      <ActiveOptions />
      <Lives />
    </>
  );
}
