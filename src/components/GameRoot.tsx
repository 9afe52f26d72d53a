import { useEffect, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import { useStore } from 'zustand';
import { SessionContext } from '../store/context.js';
import { handleOf } from '../store/handle.js';
import type { Play } from '../store/play.js';
import { profileFor } from '../store/profile/profile.js';
import { enterResults, followProfile } from '../store/scores.js';
import { createSession, type Session } from '../store/session.js';
import { sharedReports, useCallbacks, type Report } from '../store/useCallbacks.js';
import { useGameLoop } from '../store/useGameLoop.js';
import { Announcer } from './Announcer.js';
import { attachToPage } from './attachToPage.js';
import type { GameDefinition, GameSession } from './definition.js';
import { Fault, FaultBoundary } from './Fault.js';
import type { GameProps } from './props.js';
import { Sheets } from './sheets/Sheets.js';
import { Swatches } from './Swatches.js';
import { useConfig } from './useConfig.js';

interface GameRootProps {
  game: GameDefinition;
  /** The props as the site wrote them. */
  site: GameProps;
  handleRef: Ref<unknown>;
}

/** The shared actions and the game's own, with any getters among them kept live. */
export const fullHandleOf = (session: GameSession): object =>
  Object.assign(session.game.extendHandle?.(session) ?? {}, handleOf(session));

const allReports = (session: Session, play: Play, before?: Play): Report[] => [
  ...sharedReports(session, play, before),
  ...((before && (session as GameSession).game.reports?.(play, before)) ?? []),
];

/** What every game is mounted in: its store, its loop and its focusable element. */
export function GameRoot({ game, site, handleRef }: GameRootProps): ReactNode {
  const config = useConfig(game, site);
  const [session] = useState(() => createSession(game, config));
  const { shell, root } = session;
  const status = useStore(shell, (play) => play.status);
  const theme = useStore(shell, (play) => play.settings.theme);
  const sheet = useStore(shell, (play) => play.sheet);
  const device = useStore(shell, (play) => play.device);
  const title = useStore(shell, (play) => play.config.messages[`${game.id}.title`]);

  useEffect(() => session.configure(config), [session, config]);
  // Bad props name no storage key, and then no storage is read.
  const storageKey = config instanceof Error ? null : config.storageKey;
  useEffect(() => followProfile(session, profileFor(storageKey)), [session, storageKey]);
  useEffect(() => enterResults(session), [session]);
  useCallbacks(session, site, allReports);
  useEffect(() => attachToPage(session, root.current as HTMLElement), [session, root]);
  useGameLoop(session);
  useImperativeHandle(handleRef, () => fullHandleOf(session), [session]);

  const owesFocus = useRef(site.autoFocus === true);
  useEffect(() => {
    if (owesFocus.current) session.focus();
    owesFocus.current = false;
  }, [session]);

  const onFault = (cause: unknown): void =>
    cause ? session.fail(cause) : session.configure(config);
  // Made once, so that a host's render does not run through all of the game's own parts.
  const [{ layout, sheets }] = useState(() => ({ layout: <game.Layout />, sheets: <Sheets /> }));

  return (
    <SessionContext.Provider value={session}>
      <div
        ref={root}
        className={`akp-root ${site.className ?? ''}`.trim()}
        style={site.style}
        role="application"
        aria-label={title}
        tabIndex={0}
        // Inside a host's editor, the game's own text would take the keys.
        contentEditable={false}
        data-game={game.id}
        data-status={status}
        data-akp-theme={theme}
        data-akp-sheet={sheet ?? undefined}
        data-akp-device={device}
      >
        <FaultBoundary onFault={onFault}>{site.children ?? layout}</FaultBoundary>
        <FaultBoundary onFault={onFault}>{sheets}</FaultBoundary>
        <Swatches />
        <Announcer />
        <Fault />
      </div>
    </SessionContext.Provider>
  );
}
