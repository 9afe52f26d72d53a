import { createContext, useContext } from 'react';
import type { Playable } from './playable.js';
import type { Session } from './session.js';

export const SessionContext = createContext<Session | null>(null);

export function useSession<Game extends Playable = Playable>(): Session<Game> {
  const session = useContext(SessionContext);
  if (!session) {
    throw new Error('A game’s parts and useGame work only inside it: put them in <Arkapong>.');
  }
  return session as Session<Game>;
}
