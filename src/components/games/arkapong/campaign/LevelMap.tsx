import { useMemo, useState, type ReactNode } from 'react';
import { arenaOf, bricksOf } from '../../../../game/arkapong/campaign/build.js';
import { BRICK_SIDE } from '../../../../game/arkapong/campaign/legend.js';
import type { LevelPlan } from '../../../../game/arkapong/campaign/parse.js';
import { plansOf, sceneryOf } from '../../../../game/arkapong/campaign/progress.js';
import type { ArkapongSetup } from '../../../../game/arkapong/types.js';
import type { Point } from '../../../../game/core/geometry.js';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import { TURN, type Brush } from '../../../render/brush.js';
import type { Illustration } from '../../../render/illustration.js';
import { Picture } from '../../../render/Picture.js';
import { Button } from '../../../ui/Button.js';
import { useGameShell } from '../../../ui/useGameShell.js';
import { Section } from '../../../ui/fields.js';
import type { CampaignTypes } from './model.js';
import { StarIcon } from './screens.js';
import { countStars, furthestLevel, isCleared, STARS, starsOf, type Star } from './stars.js';
import { brickColor } from './symbols.js';

/** A set may have 500 levels, and each picture takes a canvas. */
const PAGE_LENGTH = 30;

function thumbnailOf(plan: LevelPlan, scenery: number): Illustration {
  const { rows } = arenaOf(plan);
  const deep = Math.max(
    33,
    3 + BRICK_SIDE * (plan.upright ? plan.rows.length : (plan.rows[0]?.length ?? 0)),
  );
  const [width, height] = plan.upright ? [rows, deep] : [deep, rows];
  return {
    cells: Math.max(width, 1.55 * height),
    paint: (brush) => paintThumbnail(brush, plan, scenery, { x: deep / 2, y: rows / 2 }),
  };
}

function paintThumbnail(brush: Brush, plan: LevelPlan, scenery: number, centre: Point): void {
  if (plan.upright) brush.context.rotate(TURN / 4);
  brush.context.translate(-centre.x, -centre.y);
  for (const brick of bricksOf(plan, 0)) {
    brush.begin().rect(brick.x + 0.15, brick.y + 0.15, 1.7, 1.7);
    brush.fill(brickColor(brick, scenery), brick.kind === 'steel' || brick.isHidden ? 0.4 : 1);
  }
  if (!plan.boss) return;
  brush.begin().roundRect(3.5, 10, 9, 7, [3.5, 3.5, 2, 2]);
  brush.fill('violet');
  for (const x of [6.3, 9.7]) brush.disc(x, 12.8, 1.1, '#fff');
}

interface LevelProps {
  plan: LevelPlan;
  level: number;
  stars: readonly Star[];
  isOpen: boolean;
}

function LevelButton({ plan, level, stars, isOpen }: LevelProps): ReactNode {
  const { restartWith } = useGameShell<CampaignTypes>();
  const thumbnail = useMemo(() => thumbnailOf(plan, sceneryOf(plan, level)), [plan, level]);
  const label = useTranslate()(isOpen ? 'campaign.levelStars' : 'campaign.locked', {
    level,
    stars: stars.length,
  });
  return (
    <button
      type="button"
      disabled={!isOpen}
      aria-label={plan.title ? `${label}. ${plan.title}` : label}
      title={plan.title}
      onClick={() => restartWith({ setup: { level } }, 'campaign')}
    >
      <Picture illustration={thumbnail} pixels={96} />
      <span className="akp-level-line">
        {level}
        {STARS.map((star) => (
          <StarIcon key={star} isEarned={stars.includes(star)} />
        ))}
      </span>
    </button>
  );
}

/** Every level with its stars, by world. One that has been reached starts a game there. */
export function LevelMap(): ReactNode {
  const { state } = useGameShell<CampaignTypes>().frames.getState();
  const run = useGameStore((state) => state.run);
  const awards = useGameStore((state) => state.records.awards);
  const difficulty = useGameStore((state) => state.settings.difficulty);
  const hostLevel = useGameStore(
    ({ config }) => (config.setups.campaign as ArkapongSetup).level ?? 1,
  );
  const t = useTranslate();

  const plans = plansOf(state);
  const furthest = Math.max(hostLevel, furthestLevel(awards, run, plans.length));
  const [first, turnTo] = useState(furthest - ((furthest - 1) % PAGE_LENGTH));
  const firsts = plans.flatMap((_, index) => (index % PAGE_LENGTH ? [] : [index + 1]));

  const levels = plans.slice(first - 1, first - 1 + PAGE_LENGTH).map((plan, index) => {
    const level = first + index;
    const isOpen =
      level <= hostLevel || isCleared(awards, run, level - 1) || isCleared(awards, run, level);
    return {
      plan,
      level,
      isOpen,
      stars: starsOf(awards, run, level, difficulty),
      scenery: sceneryOf(plan, level),
    };
  });
  const worlds: (typeof levels)[] = [];
  levels.forEach((each, index) =>
    each.scenery === levels[index - 1]?.scenery ? worlds.at(-1)?.push(each) : worlds.push([each]),
  );
  const stars = countStars(awards, run, difficulty);

  return (
    <>
      <div className="akp-mode-name">
        {`${t(difficulty)} · ${t('campaign.starCount', { stars, most: STARS.length * plans.length })}`}
      </div>
      {firsts.length > 1 && (
        <div className="akp-row akp-minor">
          {firsts.map((level) => (
            <Button key={level} aria-pressed={level === first} onClick={() => turnTo(level)}>
              {`${level}–${Math.min(plans.length, level + PAGE_LENGTH - 1)}`}
            </Button>
          ))}
        </div>
      )}
      {worlds.map((world, index) => (
        <Section key={index} name={`campaign.world.${world[0]?.scenery}`}>
          <div className="akp-levels">
            {world.map((each) => (
              <LevelButton key={each.level} {...each} />
            ))}
          </div>
        </Section>
      ))}
    </>
  );
}
