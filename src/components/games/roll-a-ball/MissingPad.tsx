import type { ReactNode } from 'react';
import { useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { GameShellState } from '../../../store/session/state.js';
import { seatControls } from './seats.js';

/** The number of the first player whose seat wants a gamepad and has none. Pads go to seats in order. */
function playerWithoutPad({ run, summary, padCount }: GameShellState): number | undefined {
  const controls = seatControls(run.seats, summary.scores?.length);
  return controls.flatMap((control, seat) => (control === 'gamepad' ? [seat + 1] : []))[padCount];
}

export function MissingPad(): ReactNode {
  const player = useGameStore(playerWithoutPad);
  const t = useTranslate();
  return (
    player && (
      <div className="akp-missing-pad" role="status">
        {t('roll-a-ball.noGamepad', { player })}
      </div>
    )
  );
}
