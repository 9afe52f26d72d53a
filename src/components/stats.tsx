/** The pieces from which a game builds its info panel. */
import type { ReactNode } from 'react';
import { bestScore } from '../store/scores.js';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { useGameSession } from './definition.js';
import { Icon, ICONS } from './Icon.js';

const USUAL_LIVES = 3;
const MOST_HEARTS = 5;

export function Stat({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="akp-stat" data-stat={name}>
      <span className="akp-label">{useText()(name)}</span>
      {/* A page translator swaps text for its own nodes, which would then never change. */}
      <span className="akp-value" translate="no">
        {children}
      </span>
    </div>
  );
}

export function Score(): ReactNode {
  return <Stat name="score">{usePlay((play) => play.summary.score)}</Stat>;
}

export function Best(): ReactNode {
  const { id } = useGameSession().game;
  return <Stat name="best">{usePlay((play) => bestScore(id, play))}</Stat>;
}

export function Lives(): ReactNode {
  const lives = usePlay((play) => play.summary.lives);
  const hasRoom = lives <= MOST_HEARTS;
  return (
    <Stat name="lives">
      {Array.from({ length: hasRoom ? Math.max(lives, USUAL_LIVES) : 1 }, (_, index) => (
        <Icon key={index} path={ICONS.heart} className={index < lives ? 'akp-life' : 'akp-soft'} />
      ))}
      <span className={hasRoom ? 'akp-unseen' : undefined}>{lives}</span>
    </Stat>
  );
}

interface BadgeProps {
  label: string;
  icon: string;
  hue: string;
  solid?: boolean;
}

export function Badge({ label, icon, hue, solid }: BadgeProps): ReactNode {
  return (
    <span
      className="akp-badge"
      role="img"
      aria-label={label}
      title={label}
      data-hue={hue}
      data-solid={solid}
    >
      <Icon path={icon} />
    </span>
  );
}
