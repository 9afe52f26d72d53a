import type { ReactNode } from 'react';
import { clockText } from '../../../../store/config/formats.js';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import type { Row } from '../../../../store/shell/state.js';
import { Best, Lives, Score, Stat } from '../../../parts/stats.js';
import { FurthestLevelButton, NewGameButton } from '../../../screens/StartButtons.js';
import { Confetti } from '../../../ui/Confetti.js';
import { Icon } from '../../../ui/Icon.js';
import { useGameShell } from '../../../ui/useGameShell.js';
import { useCampaignSummary, type CampaignTypes } from './model.js';
import { STARS } from './stars.js';

const STAR = 'M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7L12 17.5l-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z';

/** Filled if earned, so the difference does not rest on colour. */
export const StarIcon = ({ isEarned }: { isEarned: boolean }): ReactNode => (
  <Icon path={STAR} className={isEarned ? 'akp-star' : 'akp-soft'} />
);

export function Info(): ReactNode {
  const clock = useCampaignSummary((summary) => summary.clock);
  const isOverPar = useCampaignSummary((summary) => summary.isOverPar);
  return (
    <>
      <Score />
      <Best />
      <div className="akp-badges">
        <span
          className="akp-par-clock"
          data-akp-color={isOverPar ? undefined : 'yellow'}
          translate="no"
        >
          {clock}
        </span>
      </div>
      <Stat name="campaign.level">{useCampaignSummary((summary) => summary.level)}</Stat>
      <Lives />
    </>
  );
}

/** A row's last note is the levels that it spans. */
export function ScoreNotes({ row }: { row: Row }): ReactNode {
  const range = row.notes.at(-1) ?? '';
  const name = range.includes('–') ? 'campaign.levelRange' : 'campaign.levelNumber';
  return <span className="akp-notes">{useTranslate()(name, { range, level: range })}</span>;
}

function LevelCleared(): ReactNode {
  const { isFlawless, levelTicks, parTicks, level } =
    useGameShell<CampaignTypes>().frames.getState().state;
  const t = useTranslate();
  const earned = { clear: true, flawless: isFlawless, par: levelTicks <= parTicks };
  const times = { time: clockText(levelTicks), par: clockText(parTicks) };
  return (
    <div className="akp-cleared">
      <div className="akp-banner">
        {t('campaign.levelNumber', { level })}
        <div className="akp-stars">
          {STARS.map((star) => (
            <div key={star} className={earned[star] ? undefined : 'akp-soft'}>
              <StarIcon isEarned={earned[star]} />
              {t(`campaign.star.${star}`, times)}
            </div>
          ))}
        </div>
      </div>
      {earned.flawless && earned.par && <Confetti />}
    </div>
  );
}

/** What lies over the arena before a level's first serve, and after its last brick. */
export function Banner(): ReactNode {
  const { frames } = useGameShell<CampaignTypes>();
  const isLive = useGameStore(
    ({ phase, countdown, driver }) => phase === 'running' && !countdown && driver.showsScore,
  );
  const banner = useCampaignSummary((summary) => summary.banner);
  const level = useCampaignSummary((summary) => summary.level);
  const t = useTranslate();
  if (!isLive || !banner) return null;
  if (banner === 'clear') return <LevelCleared />;
  const { scenery, parTicks, plans } = frames.getState().state;
  const { title, author } = plans?.[level - 1] ?? {};
  const notes = [
    title && t('campaign.levelNumber', { level }),
    author ? t('campaign.author', { author }) : !title && t(`campaign.world.${scenery}`),
    t('campaign.par', { time: clockText(parTicks) }),
  ];
  return (
    <div className="akp-banner akp-level-banner">
      <bdi>{title ?? t('campaign.levelNumber', { level })}</bdi>
      <div className="akp-label">{notes.filter(Boolean).join(' · ')}</div>
    </div>
  );
}

/** Names the level that a new game starts at, and offers the furthest that the player has reached. */
export function StartButtons(): ReactNode {
  const level = useCampaignSummary((summary) => summary.level);
  return (
    <div className="akp-row">
      <FurthestLevelButton label="campaign.play" />
      <NewGameButton>{useTranslate()('campaign.play', { level })}</NewGameButton>
    </div>
  );
}
