/** Decides which session is on show, and copies its state to the shell's store. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Shell } from '../shell/shell.js';
import { stillFrame, type Frame } from './frame.js';
import { Session, sessionState, type SessionContent, type SessionOwner } from './session.js';
import type { GameShellState, Takeover } from './state.js';

export interface Stage {
  /** The latest frame, for renderers and sound. React does not subscribe to it. */
  readonly frames: StoreApi<Frame>;
  /** The player's own session. It lasts as long as the shell. */
  readonly local: Session;
  shown(): Session;
  /** A session for a takeover to show. */
  createSession(content: SessionContent): Session;
  /** Shows a takeover, with its session if it has one. Null shows the player's own again. */
  takeOver(takeover: Takeover | null, session?: Session): void;
  /** Loads the player's next run, and in the same update ends any watching. */
  loadLocal(content: SessionContent, changes: Partial<GameShellState>): void;
}

export function createStage(store: StoreApi<GameShellState>, { plugins }: Shell): Stage {
  const first = store.getState().local;
  const frames = createStore(() => stillFrame(first.driver.getState(), 0));
  let takeover: Takeover | null = null;
  let guest: Session | undefined;

  const shown = (): Session => guest ?? local;
  const owner: SessionOwner = {
    frames,
    isShown: (session) => session === shown(),
    update: (changes) =>
      store.setState({ ...shown().state, local: local.state, takeover, ...changes }),
    describeResult: (driver) =>
      Object.assign({}, ...plugins.getState().map((plugin) => plugin.describeResult?.(driver))),
  };
  const local: Session = new Session(owner, first);

  return {
    frames,
    local,
    shown,
    createSession: (content) => new Session(owner, sessionState(content)),
    takeOver(next, session) {
      const isSameSession = session === guest;
      [takeover, guest] = [next, session];
      if (isSameSession) owner.update();
      else shown().publish();
    },
    loadLocal(content, changes) {
      if (takeover?.kind === 'watch') [takeover, guest] = [null, undefined];
      local.load(content, changes);
    },
  };
}
