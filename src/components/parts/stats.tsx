/** The pieces from which a game builds its info panel. */
import type { ReactNode } from 'react';
import type { ColorName } from '../../devices/palette.js';
import { useSummary } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { Figure } from '../ui/Figure.js';
import { Icon, ICONS } from '../ui/Icon.js';

const MIN_HEARTS = 3;
const MAX_HEARTS = 5;

interface StatProps {
  name: string;
  /** In place of the message of that name. */
  label?: ReactNode;
  children: ReactNode;
}

export function Stat({ name, label, children }: StatProps): ReactNode {
  const t = useTranslate();
  return (
    <div className="akp-stat" data-stat={name}>
      <span className="akp-label">{label ?? t(name)}</span>
      {/* A page translator swaps text for its own nodes, which would then never change. */}
      <span className="akp-value" translate="no">
        <Figure>{children}</Figure>
      </span>
    </div>
  );
}

export function Score(): ReactNode {
  return <Stat name="score">{useSummary((summary) => summary.score)}</Stat>;
}

/** Nothing, unless a feature keeps scores. */
export const Best = (): ReactNode => <FeatureSlot name="best" />;

export function Lives(): ReactNode {
  const lives = useSummary((summary) => summary.lives);
  const least = useSummary(({ startLives = MIN_HEARTS }) => Math.min(startLives, MIN_HEARTS));
  const hasRoom = lives <= MAX_HEARTS;
  return (
    <Stat name="lives">
      {Array.from({ length: hasRoom ? Math.max(lives, least) : 1 }, (_, index) => (
        <Icon key={index} path={ICONS.heart} className={index < lives ? 'akp-life' : 'akp-soft'} />
      ))}
      <span className={hasRoom ? 'akp-visually-hidden' : undefined}>{lives}</span>
    </Stat>
  );
}

interface BadgeProps {
  label: string;
  icon: string;
  color: ColorName;
  solid?: boolean;
}

export function Badge({ label, icon, color, solid }: BadgeProps): ReactNode {
  return (
    <span
      className="akp-badge"
      role="img"
      aria-label={label}
      title={label}
      data-akp-color={color}
      data-solid={solid}
    >
      <Icon path={icon} />
    </span>
  );
}
