import type { ReactNode } from 'react';
import { bonusPoints } from '../../game/maze-chase/bonus.js';
import type { World } from '../../game/maze-chase/world.js';
import type { Play } from '../../store/play.js';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { Badge, Best, Lives, Score, Stat } from '../stats.js';
import { bonusItem } from './cast.js';

const worldOf = (play: Play): World => play.frame.state as World;

/** The latest items eaten, filled in, and then the one that this level offers. */
function BonusItems(): ReactNode {
  const eaten = usePlay((play) => worldOf(play).bonusesEaten);
  const offered = usePlay((play) => bonusPoints(worldOf(play).level));
  const text = useText();
  return (
    <div className="akp-badges" role="group" aria-label={text('maze-chase.bonus')}>
      {[...eaten, offered].map((points, index) => {
        const { name, hue, icon } = bonusItem(points);
        const label = text(`maze-chase.${name}`);
        return (
          <Badge
            key={index}
            label={label}
            hue={hue}
            icon={icon}
            solid={index < eaten.length || undefined}
          />
        );
      })}
    </div>
  );
}

export function Info(): ReactNode {
  return (
    <>
      <Score />
      <Best />
      <BonusItems />
      <Stat name="maze-chase.level">{usePlay((play) => worldOf(play).level)}</Stat>
      <Lives />
    </>
  );
}

/** A word over the maze, before play and after a cleared level. */
export function Banner(): ReactNode {
  const phase = usePlay(
    (play) => play.status === 'playing' && !play.countdownTicks && worldOf(play).phase,
  );
  const text = useText();
  return (
    (phase === 'ready' || phase === 'clear') && (
      <div className="akp-banner">{text(`maze-chase.${phase}`)}</div>
    )
  );
}
