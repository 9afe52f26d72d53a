import type { ReactNode } from 'react';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useIsFree } from '../../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import { isInMatch } from '../../../../store/session/state.js';
import { useKeyLabels } from '../../../parts/useControlsText.js';
import { NewGameButton } from '../../../screens/StartButtons.js';
import { Button } from '../../../ui/Button.js';
import { useGameShell } from '../../../ui/useGameShell.js';
import { Clock } from '../Clock.js';
import { colorOf, controlOf, useHuntSummary, type HuntTypes } from './model.js';

const CONTROLS = ['keyboard', 'gamepad', 'stick', 'bot'] as const;

function SeatNumber({ seat }: { seat: number }): ReactNode {
  const label = useTranslate()('hunt.player', { player: seat + 1 });
  return (
    <span className="akp-seat-number" data-solid role="img" aria-label={label}>
      {seat + 1}
    </span>
  );
}

export function Scores(): ReactNode {
  const scores = useHuntSummary((summary) => summary.scores);
  return (
    <div className="akp-seat-scores">
      {scores.map((score, seat) => (
        <div key={seat} className="akp-seat-score" data-stat="score" data-akp-color={colorOf(seat)}>
          <SeatNumber seat={seat} />
          <span className="akp-value" translate="no">
            {score}
          </span>
        </div>
      ))}
    </div>
  );
}

export function Info(): ReactNode {
  return (
    <>
      <Scores />
      <Clock />
    </>
  );
}

/** Tells a lone player their part before play, and several who has the light. */
export function Banner(): ReactNode {
  const isLive = useGameStore(({ status, countdown }) => status === 'playing' && !countdown);
  const { isReady, firefly } = useHuntSummary((summary) => summary);
  const own = useGameStore((state) => {
    const people = state.summary.scores?.flatMap((_, seat) =>
      controlOf(state.run.seats, seat) === 'bot' ? [] : [seat],
    );
    return isInMatch(state) ? state.driver.seat : people?.length === 1 ? people[0] : undefined;
  });
  const t = useTranslate();
  if (!isLive || !isReady) return null;
  const part = own === firefly ? 'hunt.youFly' : 'hunt.youHunt';
  return (
    <div className="akp-banner" data-akp-color={colorOf(own ?? firefly)}>
      {t(own === undefined ? 'hunt.isFirefly' : part, { player: (own ?? firefly) + 1 })}
    </div>
  );
}

/** The title screen's choice of how many play, and with what. */
export function SeatPicker(): ReactNode {
  const { prepare, chooseSeats } = useGameShell<HuntTypes>();
  const chosen = useGameStore((state) => state.run.seats);
  const seats = useHuntSummary(({ scores }) => scores).map((_, seat) => controlOf(chosen, seat));
  const isFree = useIsFree('players');
  const [t, keys] = [useTranslate(), useKeyLabels()];
  const keysOf = (seat: number): string =>
    ['up', 'left', 'down', 'right'].map((way) => keys[seat ? way + (seat + 1) : way]).join('');
  return (
    <>
      {isFree && (
        <div className="akp-row akp-minor" role="group" aria-label={t('hunt.players')}>
          {t('hunt.players')}
          {[2, 3, 4].map((players) => (
            <Button
              key={players}
              aria-pressed={players === seats.length}
              onClick={() => prepare({ setup: { players } })}
            >
              {players}
            </Button>
          ))}
        </div>
      )}
      <div className="akp-row akp-minor" aria-live="polite">
        {seats.map((control, seat) => {
          const choices = CONTROLS.filter((each) => each !== 'bot' || isFree || seat > 0);
          const next = choices[choices.indexOf(control) + 1] ?? CONTROLS[0];
          return (
            <Button
              key={seat}
              data-akp-color={colorOf(seat)}
              onClick={() => chooseSeats(seats.with(seat, next))}
            >
              <SeatNumber seat={seat} />
              {control !== 'keyboard' ? t(`hunt.${control}`) : seat ? keysOf(seat) : t('hunt.you')}
            </Button>
          );
        })}
      </div>
      <NewGameButton />
    </>
  );
}
