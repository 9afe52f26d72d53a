import { useCallback, useImperativeHandle, useState, type ReactNode, type Ref } from 'react';
import { useStore } from 'zustand';
import type { Config } from '../../store/config/config.js';
import { useGameLoop } from '../../store/hooks/useGameLoop.js';
import { progressCalls } from '../../store/session/callbacks.js';
import type { GameTypes } from '../../store/session/model.js';
import { createSession } from '../../store/session/session.js';
import { ownState, type SessionState } from '../../store/session/state.js';
import type { GameDefinition, GameSession } from '../games/definition.js';
import { ARRANGEMENTS } from '../layout/fit.js';
import { useFit } from '../layout/useFit.js';
import { loadSheet } from '../screens/loadSheet.js';
import { Menu } from '../screens/Menu.js';
import { onDemand } from '../ui/onDemand.js';
import { Announcer } from './Announcer.js';
import { attachGame } from './attachGame.js';
import { EmbedRoot } from './EmbedRoot.js';
import { createGameHandle } from './gameHandle.js';
import type { GameProps } from './props.js';
import { checkGameProps, useConfig } from './useConfig.js';
import { useSession } from './useSession.js';

interface GameRootProps<T extends GameTypes> {
  game: GameDefinition<T>;
  /** The props as the site wrote them. */
  props: GameProps;
  handleRef: Ref<unknown>;
  /** Invisible helpers that need the session. */
  children?: ReactNode;
}

function ModePicker(): ReactNode {
  const { modes } = useSession().game;
  return modes && <modes.Picker />;
}

function LevelMap(): ReactNode {
  const { components } = useSession().game.view;
  return components.LevelMap && <components.LevelMap />;
}

function DefaultParts(): ReactNode {
  const { Layout } = useSession().game.view.components;
  return <Layout />;
}

const GAME_SHEETS = {
  highScores: /* @__PURE__ */ loadSheet('highScores'),
  help: /* @__PURE__ */ loadSheet('help'),
  settings: /* @__PURE__ */ loadSheet('settings'),
  yourData: /* @__PURE__ */ loadSheet('yourData'),
  about: /* @__PURE__ */ loadSheet('about'),
  saves: /* @__PURE__ */ loadSheet('saves'),
  menu: Menu,
  modes: ModePicker,
  levels: LevelMap,
  share: /* @__PURE__ */ onDemand(async () => (await import('../replay/Share.js')).Share),
  openReplay: /* @__PURE__ */ onDemand(
    async () => (await import('../replay/OpenReplay.js')).OpenReplay,
  ),
};

function mountGame(game: GameDefinition, config: Config | Error): GameSession {
  return config instanceof Error
    ? createSession(game, checkGameProps(game, { autoStart: false }), config)
    : createSession(game, config);
}

/** Mounts any game: it makes the session, and runs its loop. */
export function GameRoot<T extends GameTypes>(rootProps: GameRootProps<T>): ReactNode {
  const { props, handleRef, children } = rootProps;
  const game: GameDefinition = rootProps.game;
  const config = useConfig(() => checkGameProps(game, props));
  const [session] = useState(() => mountGame(game, config));

  const chosenLayout = useStore(session.store, (state) => state.config.layout);
  const layout = props.children === undefined || props.children === null ? chosenLayout : undefined;

  useFit(session, layout);
  useGameLoop(session);
  useImperativeHandle(handleRef, () => createGameHandle(session), [session]);
  const attach = useCallback((root: HTMLElement) => attachGame(session, root), [session]);
  const callsFor = useCallback(
    (now: SessionState, before: SessionState) => [
      ...progressCalls(now, before),
      ...(session.game.api.callbacks?.(ownState(now), ownState(before)) ?? []),
    ],
    [session],
  );
  // Made once, so that a render of the host does not run through all of the game's parts.
  const [defaultParts] = useState(() => <DefaultParts />);

  return (
    <EmbedRoot
      embed={session}
      props={props}
      config={config}
      attach={attach}
      callsFor={callsFor}
      sheets={GAME_SHEETS}
      arrangement={layout && ARRANGEMENTS[layout][0]}
      extras={
        <>
          <Announcer />
          {children}
        </>
      }
    >
      {props.children ?? defaultParts}
    </EmbedRoot>
  );
}
