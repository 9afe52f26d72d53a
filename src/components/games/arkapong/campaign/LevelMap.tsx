import { useMemo, type ReactNode } from 'react';
import { bricksOf } from '../../../../game/arkapong/campaign/build.js';
import type { LevelPlan } from '../../../../game/arkapong/campaign/parse.js';
import { plansOf, sceneryOf } from '../../../../game/arkapong/campaign/progress.js';
import type { ArkapongSetup } from '../../../../game/arkapong/types.js';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import type { Illustration } from '../../../render/illustration.js';
import { Picture } from '../../../render/Picture.js';
import { useGameShell } from '../../../ui/useGameShell.js';
import { Section } from '../../../ui/fields.js';
import type { CampaignTypes } from './model.js';
import { StarIcon } from './screens.js';
import { isCleared, STARS, starsOf, type Star } from './stars.js';
import { brickColor } from './symbols.js';

const thumbnailOf = (plan: LevelPlan, scenery: number): Illustration => ({
  cells: 42,
  paint(brush) {
    brush.context.translate(-16.5, -13.5);
    for (const brick of bricksOf(plan, 0)) {
      brush.begin().rect(brick.x + 0.15, brick.y + 0.15, 1.7, 1.7);
      brush.fill(brickColor(brick, scenery), brick.kind === 'steel' ? 0.4 : 1);
    }
    if (!plan.boss) return;
    brush.begin().roundRect(3.5, 10, 9, 7, [3.5, 3.5, 2, 2]);
    brush.fill('violet');
    for (const x of [6.3, 9.7]) brush.disc(x, 12.8, 1.1, '#fff');
  },
});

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
      aria-label={label}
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

  const levels = plansOf(state).map((plan, index) => {
    const level = index + 1;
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
  const stars = levels.reduce((sum, { stars }) => sum + stars.length, 0);

  return (
    <>
      <div className="akp-mode-name">
        {`${t(difficulty)} · ${t('campaign.starCount', { stars, most: STARS.length * levels.length })}`}
      </div>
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
