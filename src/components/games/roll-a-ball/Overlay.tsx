import { useEffect, type ReactNode } from 'react';
import { useEmbedState, useSessionState } from '../../../store/hooks/context.js';
import { useIsShown } from '../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { SessionState } from '../../../store/session/state.js';
import { useSession } from '../../root/useSession.js';
import { useHasOffer } from '../../screens/StartButtons.js';
import { InGameButton } from '../../ui/Button.js';
import { MissingPad } from './MissingPad.js';
import { useYardSummary } from './model.js';
import { PHONE_SEATS, seatControls } from './seats.js';
import { Stick } from './Stick.js';

interface OverlayProps {
  /** In play, its button starts the yard again, and does not lead to the title screen. */
  retries?: boolean;
}

function StartOrReset({ retries }: OverlayProps): ReactNode {
  const { player, focus } = useSession();
  const { newGame, quit, restart } = player;
  const hasOffer = useHasOffer();
  const isReady = useEmbedState((state) => state.status === 'ready');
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
        // However it was pressed: Enter and Space are about to be jumps.
        focus();
      }}
    >
      {t(label)}
    </InGameButton>
  );
}

function SeatStick({ seat }: { seat: number }): ReactNode {
  const count = useYardSummary(({ scores }) => scores.length);
  const isShown = useSessionState(({ status, run, device, driver }) => {
    const control = seatControls(run.seats, count)[seat];
    const isTouched = seat === driver.seat && control === 'keyboard' && device === 'touch';
    return status === 'playing' && (control === 'stick' || isTouched);
  });
  return isShown && <Stick seat={seat} />;
}

/** On a phone, whose seats nobody has chosen yet. A mode that is still opening may have stored ones. */
const needsPhoneSeats = ({ status, device, run, opening }: SessionState): boolean =>
  status === 'ready' && device === 'touch' && !opening && run.seats.length === 0;

/** What lies over the yard: Start and Reset, and the on-screen sticks. */
export function Overlay({ retries }: OverlayProps): ReactNode {
  const session = useSession();
  const isLoading = useEmbedState((state) => state.isLoading);
  const isPlaying = useEmbedState((state) => state.status === 'playing');
  // A cramped box has Start on its title card, and Quit in its menu for Reset.
  const hasButton = useSessionState(
    ({ driver, room, isCramped }) =>
      driver.seat !== null && !room && (!isCramped || (isPlaying && !!retries)),
  );
  const isPhone = useSessionState(needsPhoneSeats);
  const t = useTranslate();

  useEffect(() => {
    if (isPhone) session.prepare({ seats: PHONE_SEATS });
  }, [session, isPhone]);

  return (
    <>
      {isLoading && (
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
