import type { ReactNode } from 'react';
import { useGameStore } from '../../../store/hooks/context.js';
import { useIsFree } from '../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { SeatControl } from '../../../store/session/model.js';
import { useGameShell } from '../../ui/useGameShell.js';
import { NewGameButton } from '../../screens/StartButtons.js';
import { Button } from '../../ui/Button.js';
import { MissingPad } from './MissingPad.js';
import { useYardSummary, type RollABallTypes } from './model.js';
import { MOUSE_SEAT, SEAT_COLORS, seatControls } from './seats.js';

const CONTROLS = ['keyboard', 'gamepad', 'stick', 'bot'] as const;

const nameOf = (control: SeatControl, seat: number): string =>
  control !== 'keyboard' ? control : seat === MOUSE_SEAT ? 'mouse' : 'keys';

function after(control: SeatControl, mayBeBot: boolean): SeatControl {
  const choices: readonly SeatControl[] = CONTROLS.filter((choice) => mayBeBot || choice !== 'bot');
  return choices[choices.indexOf(control) + 1] ?? CONTROLS[0];
}

/** A cramped box has no room for Start beside the title card, so it is on it. */
export function CrampedStart(): ReactNode {
  const t = useTranslate();
  return (
    useGameStore((state) => state.isCramped) && (
      <NewGameButton>{t('roll-a-ball.start')}</NewGameButton>
    )
  );
}

/** The title screen's choice of how many play, and with what. */
export function SeatPicker(): ReactNode {
  const { prepare, chooseSeats } = useGameShell<RollABallTypes>();
  const count = useYardSummary(({ scores }) => scores.length);
  const seats = seatControls(useGameStore((state) => state.run.seats));
  // Under a lock, the first seat is the player's: a bot must not play a contest for them.
  const isFree = useIsFree('players');
  const t = useTranslate();
  return (
    <>
      {isFree && (
        <div className="akp-row" role="group" aria-label={t('roll-a-ball.players')}>
          {t('roll-a-ball.players')}
          {[1, 2, 3].map((players) => (
            <Button
              key={players}
              aria-pressed={players === count}
              onClick={() => prepare({ setup: { players } })}
            >
              {players}
            </Button>
          ))}
        </div>
      )}
      <div className="akp-row akp-minor" aria-live="polite">
        {seats.slice(0, count).map((control, seat) => {
          const name = t(`roll-a-ball.control.${nameOf(control, seat)}`);
          return (
            <Button
              key={seat}
              data-akp-color={SEAT_COLORS[seat]}
              aria-label={t('roll-a-ball.seat', { player: seat + 1, control: name })}
              onClick={() => chooseSeats(seats.with(seat, after(control, isFree || seat > 0)))}
            >
              <span className="akp-seat-number" data-solid>
                {seat + 1}
              </span>
              {name}
            </Button>
          );
        })}
      </div>
      <MissingPad />
      <CrampedStart />
    </>
  );
}
