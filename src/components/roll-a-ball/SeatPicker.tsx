import type { ReactNode } from 'react';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { Button } from '../Button.js';
import { useGameSession } from '../definition.js';
import { CONTROLS, MOUSE_SEAT, partyOf, reseat, SEAT_HUES, type Control } from './seats.js';

const nameOf = (control: Control, seat: number): string =>
  control !== 'desk' ? control : seat === MOUSE_SEAT ? 'mouse' : 'keys';

const after = (control: Control): Control => CONTROLS[CONTROLS.indexOf(control) + 1] ?? CONTROLS[0];

/** The title screen's choice of how many play, and with what. */
export function SeatPicker(): ReactNode {
  const session = useGameSession();
  const count = usePlay((play) => partyOf(play).players.length);
  const seats = usePlay((play) => partyOf(play).seats);
  const text = useText();
  return (
    <>
      <div className="akp-row" role="group" aria-label={text('roll-a-ball.players')}>
        {text('roll-a-ball.players')}
        {[1, 2, 3].map((players) => (
          <Button
            key={players}
            aria-pressed={players === count}
            onClick={() => reseat(session, { players })}
          >
            {players}
          </Button>
        ))}
      </div>
      <div className="akp-row akp-minor" aria-live="polite">
        {seats.slice(0, count).map((control, seat) => {
          const name = text(`roll-a-ball.control.${nameOf(control, seat)}`);
          return (
            <Button
              key={seat}
              data-hue={SEAT_HUES[seat]}
              aria-label={text('roll-a-ball.seat', { player: seat + 1, control: name })}
              onClick={() => reseat(session, { seats: seats.with(seat, after(control)) })}
            >
              <span className="akp-seat-number" data-solid>
                {seat + 1}
              </span>
              {name}
            </Button>
          );
        })}
      </div>
    </>
  );
}
