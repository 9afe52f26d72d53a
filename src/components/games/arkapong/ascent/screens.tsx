import type { ReactNode } from 'react';
import { windowOf } from '../../../../devices/page.js';
import { copiesOf, heldIn, perkNamed } from '../../../../game/arkapong/ascent/perks/index.js';
import { clockText } from '../../../../store/config/formats.js';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useIsShown } from '../../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import type { Row } from '../../../../store/shell/state.js';
import { Badge, Best, Lives, Score, Stat } from '../../../parts/stats.js';
import { useKeyLabels } from '../../../parts/useControlsText.js';
import { Button, InGameButton } from '../../../ui/Button.js';
import { CountUp } from '../../../ui/CountUp.js';
import { Icon } from '../../../ui/Icon.js';
import { useGameShell } from '../../../ui/useGameShell.js';
import { shareCard } from './card.js';
import { pickAction, useAscentSummary, type AscentTypes } from './model.js';

function PerkBadges({ className }: { className: string }): ReactNode {
  const perks = useAscentSummary((summary) => summary.perks);
  const t = useTranslate();
  return (
    <div className={className} role="group" aria-label={t('ascent.perks')}>
      {heldIn({ perks }).map(([{ name, icon, color }, copies]) => (
        <Badge
          key={name}
          {...{ icon, color }}
          label={t(`arkapong.perk.${name}`) + (copies > 1 ? ` ×${copies}` : '')}
          solid={copies > 1 || undefined}
        />
      ))}
    </div>
  );
}

export function Info(): ReactNode {
  return (
    <>
      <Score />
      <Best />
      <PerkBadges className="akp-badges akp-held" />
      <Stat name="ascent.floor">{useAscentSummary((summary) => summary.level)}</Stat>
      <Lives />
    </>
  );
}

/** A row's tiebreak is the floor that it reached. */
export function ScoreNotes({ row }: { row: Row }): ReactNode {
  const t = useTranslate();
  return <span className="akp-notes">{t('ascent.floorOf', { floor: row.tiebreak })}</span>;
}

function PerkCard({ name, index }: { name: string; index: number }): ReactNode {
  const { inputs } = useGameShell();
  const isPointed = useAscentSummary(({ pointed }) => pointed === index);
  const copies = useAscentSummary(({ perks }) => copiesOf(perks, name));
  const { icon, color, isRare } = perkNamed(name);
  const t = useTranslate();
  const marks = [isRare && t('ascent.rare'), copies > 0 && `×${copies + 1}`].filter(Boolean);
  return (
    <InGameButton
      data-akp-color={color}
      aria-current={isPointed}
      onPress={() => inputs.tapped.push(pickAction(index))}
    >
      <Icon path={icon} />
      <span>
        <span className="akp-strong">{t(`arkapong.perk.${name}`)}</span>{' '}
        <span className="akp-label">{marks.join(' · ')}</span>
        <span className="akp-perk-line">{t(`arkapong.perk.${name}.help`)}</span>
      </span>
    </InGameButton>
  );
}

function Offer({ offer }: { offer: readonly string[] }): ReactNode {
  const device = useGameStore((state) => state.device);
  const [t, keys] = [useTranslate(), useKeyLabels()];
  return (
    <div className="akp-offer" role="group" aria-label={t('ascent.choose')}>
      <div className="akp-strong">{t(`ascent.choose.${device}`, keys)}</div>
      <div className="akp-offer-cards">
        {offer.map((name, index) => (
          <PerkCard key={name} {...{ name, index }} />
        ))}
      </div>
    </div>
  );
}

/** What lies over the arena before a floor's first serve, and after its last brick. */
export function Overlay(): ReactNode {
  const { frames } = useGameShell<AscentTypes>();
  const isLive = useGameStore(
    ({ phase, countdown, driver }) => phase === 'running' && !countdown && driver.showsScore,
  );
  const offer = useAscentSummary((summary) => summary.offer);
  const isStart = useAscentSummary((summary) => summary.banner === 'start');
  const t = useTranslate();
  if (!isLive) return null;
  if (offer.length > 0) return <Offer offer={offer} />;
  const { floor, parTicks } = frames.getState().state;
  return (
    isStart && (
      <div className="akp-banner akp-level-banner">
        {t('ascent.floorOf', { floor })}
        <div className="akp-label">{t('ascent.forRare', { time: clockText(parTicks) })}</div>
      </div>
    )
  );
}

/** The score over the run's perks, which can be shared as a picture. */
export function RunCard(): ReactNode {
  const { frames, root, store, warn } = useGameShell<AscentTypes>();
  const { score, perks } = useAscentSummary((summary) => summary);
  const canShare = useIsShown('replay') && perks.length > 0;
  const t = useTranslate();
  function share(): void {
    const [view, { palette }] = [windowOf(root.current as Element), store.getState()];
    if (palette) shareCard(view, palette, frames.getState().state, t).catch(warn);
  }
  return (
    <>
      <div className="akp-final">
        <span className="akp-visually-hidden">{t('score')}</span> <CountUp value={score} />
      </div>
      <div className="akp-column akp-run-perks">
        {perks.length > 0 && <PerkBadges className="akp-row akp-minor" />}
        {canShare && (
          <Button className="akp-link" onClick={share}>
            {t('ascent.share')}
          </Button>
        )}
      </div>
    </>
  );
}
