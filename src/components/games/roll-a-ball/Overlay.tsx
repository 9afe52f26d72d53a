import { useEffect, type ReactNode } from 'react';
import { useShellState, useGameStore } from '../../../store/hooks/context.js';
import { useIsShown } from '../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { GameShellState } from '../../../store/session/state.js';
import { useGameShell } from '../../ui/useGameShell.js';
import { useHasOffer } from '../../screens/StartButtons.js';
import { InGameButton } from '../../ui/Button.js';
import { MissingPad } from './MissingPad.js';
import { useYardSummary } from './model.js';
import { PHONE_SEATS, seatControls } from './seats.js';
import { Stick } from './Stick.js';

interface OverlayProps {
  /** In play, the button restarts the level instead of going to the title screen. */
  retries?: boolean;
}

function StartOrReset({ retries }: OverlayProps): ReactNode {
  const { player, focus } = useGameShell();
  const { newGame, quit, restart } = player;
  const hasOffer = useHasOffer();
  const isReady = useShellState((state) => state.status === 'ready');
  const inPlay = retries
    ? ([restart, 'tour.retry'] as const)
    : ([quit, 'roll-a-ball.reset'] as const);
  const [act, label] = isReady ? [newGame, 'roll-a-ball.start'] : inPlay;
  const t = useTranslate();
  const leads = isReady && !hasOffer;
  if (!useIsShown(retries ? 'restart' : 'quit') && !isReady) return null;

  return (
    <InGameButton
      className="akp-button akp-start"
      part={leads ? 'button primary-button' : 'button'}
      data-primary={leads}
      data-ready={isReady}
      data-retries={retries}
      data-autofocus={leads || undefined}
      onPress={() => {
        act();
        // Always move the focus off the button, since Enter and Space are about to be jump keys.
        focus();
      }}
    >
      {t(label)}
    </InGameButton>
  );
}

function SeatStick({ seat }: { seat: number }): ReactNode {
  const count = useYardSummary(({ scores }) => scores.length);
  const isShown = useGameStore(({ status, run, device, driver }) => {
    const control = seatControls(run.seats, count)[seat];
    const isTouched = seat === driver.seat && control === 'keyboard' && device === 'touch';
    return status === 'playing' && (control === 'stick' || isTouched);
  });
  return isShown && <Stick seat={seat} />;
}

/** True on a touch device with no seats chosen yet. A mode that is still loading may have stored seats. */
const needsPhoneSeats = ({ status, device, run, loading }: GameShellState): boolean =>
  status === 'ready' && device === 'touch' && !loading && run.seats.length === 0;

/** What lies over the yard: Start and Reset, and the on-screen sticks. */
export function Overlay({ retries }: OverlayProps): ReactNode {
  const shell = useGameShell();
  const isRendererLoading = useShellState((state) => state.isRendererLoading);
  const isPlaying = useShellState((state) => state.status === 'playing');
  // A cramped box has Start on its title card, and Quit in its menu for Reset.
  const hasButton = useGameStore(
    ({ driver, takeover, isCramped }) =>
      driver.seat !== null && !takeover && (!isCramped || (isPlaying && !!retries)),
  );
  const isPhone = useGameStore(needsPhoneSeats);
  const t = useTranslate();

  useEffect(() => {
    if (isPhone) shell.prepare({ seats: PHONE_SEATS });
  }, [shell, isPhone]);

  return (
    <>
      {isRendererLoading && (
        <div className="akp-loading" role="status">
          {t('roll-a-ball.loading')}
        </div>
      )}
      {isPlaying && <MissingPad />}
      <div className="akp-sticks">
        {[0, 1, 2].map((seat) => (
          <SeatStick key={seat} seat={seat} />
        ))}
      </div>
      {hasButton && <StartOrReset retries={retries} />}
    </>
  );
}
