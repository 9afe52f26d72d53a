import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { isSomeoneTyping } from '../../devices/focus.js';
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import type { Config } from '../../store/config/config.js';
import { formatsOf } from '../../store/config/formats.js';
import { ShellContext } from '../../store/hooks/context.js';
import { useCallbacks } from '../../store/hooks/useCallbacks.js';
import type { CallbackCall } from '../../store/shell/host.js';
import { runPlugins, watchStorage, type Shell } from '../../store/shell/shell.js';
import { isReducedMotion, type ShellState } from '../../store/shell/state.js';
import { QuestionDialog } from '../screens/QuestionDialog.js';
import { Sheets, type SheetContents } from '../screens/Sheets.js';
import { ErrorBoundary } from '../ui/ErrorBoundary.js';
import { SlotsContext } from '../ui/Slot.js';
import { ErrorMessage } from './ErrorMessage.js';
import { PaletteProbe } from './PaletteProbe.js';
import type { SharedProps } from './props.js';
import { wakeWhenWanted } from './waking.js';

interface ShellRootProps {
  shell: Shell;
  /** The props as the site wrote them, and the result of checking them. */
  props: SharedProps;
  config: Config | Error;
  /** Connects the shell to the page. It and `callsFor` must keep their identities. */
  attach(root: HTMLElement): Cleanup;
  callsFor?(now: ShellState, before: ShellState): CallbackCall[];
  /** The content of each sheet that can be opened. */
  sheets: SheetContents;
  /** How the default layout is arranged until its box has been measured. */
  arrangement?: string;
  /** Invisible helpers. They stand outside the layout, where an error in the layout cannot remove it. */
  extras?: ReactNode;
  /** It is read like a page, and takes no keys of its own. */
  isDocument?: boolean;
  children: ReactNode;
}

/** The focusable element around a game or the picker, with its theme, sheets and error handling. */
export function ShellRoot(rootProps: ShellRootProps): ReactNode {
  const { shell, props, config, attach, callsFor, sheets, arrangement, extras, children } =
    rootProps;
  const { id, store, root, sleep } = shell;
  const status = useStore(store, (state) => state.status);
  const theme = useStore(store, (state) => state.settings.theme);
  const sheet = useStore(store, (state) => state.sheet);
  const isAsking = useStore(store, (state) => !!state.question);
  const device = useStore(store, (state) => state.device);
  const hasFailed = useStore(store, (state) => !!state.error);
  const isFetching = useStore(store, ({ featureLoad }) => !!featureLoad && !featureLoad.retry);
  const isStill = useStore(store, isReducedMotion);
  const title = useStore(store, (state) => state.config.messages[`${id}.title`]);
  const language = useStore(store, (state) => formatsOf(state.config.messages.locale).tag);

  // First, so that whatever new props cause is told to the new callbacks.
  useEffect(() => shell.host.follow(props));
  // These cannot wait until the box is near.
  const isWanted = !!props.autoFocus || !!props.room || config instanceof Error;
  useEffect(
    () => (isWanted ? shell.sleep.wake() : wakeWhenWanted(shell, root.current as HTMLElement)),
    [shell, root, isWanted],
  );
  useEffect(
    () => sleep.whenAwake(() => shell.configure(config), 'configure'),
    [shell, sleep, config],
  );
  // Bad props name no storage key, and then no storage is read.
  const storageKey = config instanceof Error ? null : config.storageKey;
  useEffect(
    () => sleep.whenAwake(() => watchStorage(shell, storageKey), 'storage'),
    [shell, sleep, storageKey],
  );
  useCallbacks(shell, callsFor);
  useEffect(() => {
    const element = root.current as HTMLElement;
    // Plugins come last, so that they hear of the run that is left at unmounting.
    return sleep.whenAwake(() =>
      combineCleanups(
        attach(element),
        runPlugins(shell, (plugin) => plugin.attach?.(element)),
      ),
    );
  }, [shell, sleep, attach, root]);

  const shouldFocus = useRef(props.autoFocus === true);
  useEffect(() => {
    // A game that loads late may find that the visitor has begun something else.
    if (shouldFocus.current && !isSomeoneTyping((root.current as Element).ownerDocument))
      shell.focus();
    shouldFocus.current = false;
  }, [shell, root]);

  const attempt = useStore(store, (state) => state.attempt);
  const boundary = { attempt, onError: shell.fail, onRecover: shell.retry };
  const openSheet = useMemo(() => <Sheets contents={sheets} />, [sheets]);

  return (
    <ShellContext.Provider value={shell}>
      <div
        ref={root}
        className={`akp-root ${props.className ?? ''}`.trim()}
        style={props.style}
        part="game"
        role="application"
        {...(rootProps.isDocument && { role: 'region' })}
        aria-label={title}
        lang={language}
        tabIndex={0}
        // Inside a host's editor, the game's own text would take the keys.
        contentEditable={false}
        data-game={id}
        data-status={status}
        data-akp-theme={theme}
        data-akp-sheet={sheet ?? undefined}
        data-akp-asking={isAsking || undefined}
        data-akp-device={device}
        data-akp-still={isStill || undefined}
        data-akp-failed={hasFailed || undefined}
        data-akp-fetching={isFetching || undefined}
        data-akp-layout={arrangement}
      >
        <SlotsContext.Provider value={config instanceof Error ? undefined : props.slots}>
          <ErrorBoundary {...boundary}>{children}</ErrorBoundary>
        </SlotsContext.Provider>
        <ErrorBoundary {...boundary}>{openSheet}</ErrorBoundary>
        <PaletteProbe />
        {extras}
        <ErrorMessage />
        <QuestionDialog />
      </div>
    </ShellContext.Provider>
  );
}
