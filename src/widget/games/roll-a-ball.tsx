import { useEffect, type ReactNode } from 'react';
import { useGameSession } from '../../components/definition.js';
import { GameRoot } from '../../components/GameRoot.js';
import { PlainLayout } from '../../components/PlainLayout.js';
import { ROLL_A_BALL } from '../../components/roll-a-ball/definition.js';
import { reseat } from '../../components/roll-a-ball/seats.js';
import type { RollABallSetup } from '../../game/roll-a-ball/types.js';
import { usePlay } from '../../store/usePlay.js';
import { mountOf } from '../mount.js';

/** Unlike `defaultPlayers`, the `players` attribute is live: it applies from the next game. */
function Layout(): ReactNode {
  const session = useGameSession();
  const players = usePlay((play) => (play.config.setup as RollABallSetup).players ?? 1);
  useEffect(() => {
    const seat = (): void => reseat(session, { players });
    if (session.store.getState().status === 'ready') return seat();
    const stop = session.store.subscribe((play, before) => {
      if (play.run === before.run) return;
      stop();
      seat();
    });
    return stop;
  }, [session, players]);
  return <PlainLayout />;
}

const GAME: typeof ROLL_A_BALL = {
  ...ROLL_A_BALL,
  readSetup: ({ players }: RollABallSetup) => ({ players }),
  Layout,
};

export const mount = mountOf<object>((props) => <GameRoot game={GAME} {...props} />);
