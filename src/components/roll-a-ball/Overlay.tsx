import { useEffect, type ReactNode } from 'react';
import type { RollEvent } from '../../game/roll-a-ball/world.js';
import { translatorFor } from '../../store/messages.js';
import type { Play } from '../../store/play.js';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { PlayButton } from '../Button.js';
import { useGameSession } from '../definition.js';
import { noticeOf } from './results.js';
import { DESK_SEATS, partyOf, PHONE_SEATS, reseat } from './seats.js';
import { Stick } from './Stick.js';

function StartOrReset(): ReactNode {
  const { start, quit, focus, shell, root } = useGameSession();
  const isReady = usePlay((play) => play.status === 'ready');

  // A gamepad or the site may start the game while the button has the focus.
  useEffect(
    () =>
      shell.subscribe((play, before) => {
        if (play.status !== 'playing' || before.status === 'playing') return;
        if (root.current?.querySelector('.akp-start:focus')) focus();
      }),
    [shell, root, focus],
  );

  return (
    <PlayButton
      className="akp-button akp-start"
      data-primary={isReady}
      data-autofocus={isReady || undefined}
      onPress={() => {
        (isReady ? start : quit)();
        // However it was pressed: Enter and Space are about to be jumps.
        focus();
      }}
    >
      {useText()(isReady ? 'roll-a-ball.start' : 'roll-a-ball.reset')}
    </PlayButton>
  );
}

function SeatStick({ seat }: { seat: number }): ReactNode {
  const isShown = usePlay((play) => {
    const { seats, players } = partyOf(play);
    const isTouched = seat === 0 && seats[0] === 'desk' && play.device === 'touch';
    return (
      play.status === 'playing' && seat < players.length && (seats[seat] === 'stick' || isTouched)
    );
  });
  return isShown && <Stick seat={seat} />;
}

/** On a phone, whose seats nobody has chosen yet. */
const needsPhoneSeats = (play: Play): boolean =>
  play.status === 'ready' && play.device === 'touch' && partyOf(play).seats === DESK_SEATS;

/** What lies over the yard: Start and Reset, the on-screen sticks, and the source of its notices. */
export function Overlay(): ReactNode {
  const session = useGameSession();
  const isLoading = usePlay((play) => play.isLoading);
  const isDemo = usePlay((play) => play.demo !== 'off');
  const isPhone = usePlay(needsPhoneSeats);
  const text = useText();

  useEffect(() => {
    if (isPhone) reseat(session, { seats: PHONE_SEATS });
  }, [session, isPhone]);

  useEffect(() => {
    let told = session.store.getState().frame.events;
    return session.store.subscribe(() => {
      const play = session.store.getState();
      if (play.frame.events === told) return;
      told = play.frame.events;
      for (const event of play.demo === 'off' ? told : []) {
        const notice = noticeOf(
          event as RollEvent,
          partyOf(play),
          translatorFor(play.config.messages),
        );
        if (notice) session.notify(...notice);
      }
    });
  }, [session]);

  return (
    <>
      {isLoading && (
        <div className="akp-loading" role="status">
          {text('roll-a-ball.loading')}
        </div>
      )}
      <div className="akp-sticks">
        {[0, 1, 2].map((seat) => (
          <SeatStick key={seat} seat={seat} />
        ))}
      </div>
      {!isDemo && <StartOrReset />}
    </>
  );
}
