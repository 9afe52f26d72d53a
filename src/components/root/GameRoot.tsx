import { useCallback, useImperativeHandle, useState, type ReactNode, type Ref } from 'react';
import { useStore } from 'zustand';
import type { Config } from '../../store/config/config.js';
import { resultOrError } from '../../store/errors.js';
import { useGameLoop } from '../../store/hooks/useGameLoop.js';
import { progressCalls } from '../../store/session/callbacks.js';
import type { GameTypes } from '../../store/session/model.js';
import { playedState, type GameShellState } from '../../store/session/state.js';
import type { GameContext, GameDefinition } from '../definition.js';
import { ARRANGEMENTS } from '../layout/fit.js';
import { useFit } from '../layout/useFit.js';
import { loadSheet } from '../screens/loadSheet.js';
import { Menu } from '../screens/Menu.js';
import { useGameShell } from '../ui/useGameShell.js';
import { Announcer } from './Announcer.js';
import { attachGame } from './attachGame.js';
import { FailedGame } from './FailedGame.js';
import { createGameHandle } from './gameHandle.js';
import type { SharedProps } from './props.js';
import { shellFor } from './shellFor.js';
import { ShellRoot } from './ShellRoot.js';
import { checkGameProps, useConfig } from './useConfig.js';
import { wakingOnUse } from './waking.js';

interface GameRootProps<T extends GameTypes> {
  game: GameDefinition<T>;
  /** The props as the site wrote them. */
  props: SharedProps;
  handleRef: Ref<unknown>;
  /** Invisible helpers that need the shell. */
  children?: ReactNode;
}

function LevelMap(): ReactNode {
  const { components } = useGameShell().game.view;
  return components.LevelMap && <components.LevelMap />;
}

function DefaultParts(): ReactNode {
  const { Layout } = useGameShell().game.view.components;
  return <Layout />;
}

const GAME_SHEETS = {
  help: /* @__PURE__ */ loadSheet('help'),
  settings: /* @__PURE__ */ loadSheet('settings'),
  yourData: /* @__PURE__ */ loadSheet('yourData'),
  about: /* @__PURE__ */ loadSheet('about'),
  modes: /* @__PURE__ */ loadSheet('modes'),
  menu: Menu,
  levels: LevelMap,
};

/** Mounts any game. A site's own may throw as it is set up, and that stays in its box. */
export function GameRoot<T extends GameTypes>(rootProps: GameRootProps<T>): ReactNode {
  const { props } = rootProps;
  const game: GameDefinition = rootProps.game;
  const config = useConfig(() => checkGameProps(game, props));
  const [shell] = useState(() => resultOrError(() => shellFor(game, config)));
  return shell instanceof Error ? (
    <FailedGame id={game.id} error={shell} props={props} />
  ) : (
    <RunningGame {...rootProps} shell={shell} config={config} />
  );
}

interface RunningGameProps extends Omit<GameRootProps<GameTypes>, 'game'> {
  shell: GameContext;
  config: Config | Error;
}

function RunningGame({ shell, config, props, handleRef, children }: RunningGameProps): ReactNode {
  const chosenLayout = useStore(shell.store, (state) => state.config.layout);
  const layout = props.children === undefined || props.children === null ? chosenLayout : undefined;

  useFit(shell, layout);
  useGameLoop(shell);
  useImperativeHandle(handleRef, () => wakingOnUse(shell, createGameHandle(shell)), [shell]);
  const attach = useCallback((root: HTMLElement) => attachGame(shell, root), [shell]);
  const callsFor = useCallback(
    (now: GameShellState, before: GameShellState) => [
      ...progressCalls(now, before),
      ...(shell.game.api.callbacks?.(playedState(now), playedState(before)) ?? []),
    ],
    [shell],
  );
  // Made once, so that a render of the host does not run through all of the game's parts.
  const [defaultParts] = useState(() => <DefaultParts />);

  return (
    <ShellRoot
      shell={shell}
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
    </ShellRoot>
  );
}
