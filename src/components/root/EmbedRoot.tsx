import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { isSomeoneTyping } from '../../devices/focus.js';
import type { Cleanup } from '../../devices/listen.js';
import type { Config } from '../../store/config/config.js';
import { formatsOf } from '../../store/config/formats.js';
import { EmbedContext } from '../../store/hooks/context.js';
import { useCallbacks } from '../../store/hooks/useCallbacks.js';
import { useProfileSync } from '../../store/hooks/useProfile.js';
import type { Embed } from '../../store/session/embed.js';
import type { CallbackCall } from '../../store/session/site.js';
import { isReducedMotion, type EmbedState } from '../../store/session/state.js';
import { QuestionDialog } from '../screens/QuestionDialog.js';
import { Sheets, type SheetContents } from '../screens/Sheets.js';
import { SlotsContext } from '../ui/Slot.js';
import { ErrorBoundary } from './ErrorBoundary.js';
import { ErrorMessage } from './ErrorMessage.js';
import { PaletteProbe } from './PaletteProbe.js';
import type { GameProps } from './props.js';

interface EmbedRootProps {
  embed: Embed;
  /** The props as the site wrote them, and the result of checking them. */
  props: GameProps;
  config: Config | Error;
  /** Connects the embed to the page. It and `callsFor` must keep their identities. */
  attach(root: HTMLElement): Cleanup;
  callsFor?(now: EmbedState, before: EmbedState): CallbackCall[];
  /** The content of each sheet that can be opened. */
  sheets: SheetContents;
  /** How the default layout is arranged until its box has been measured. */
  arrangement?: string;
  /** Invisible helpers. They stand outside the layout, where an error in the layout cannot remove it. */
  extras?: ReactNode;
  children: ReactNode;
}

/** The focusable element around a game or the picker, with its theme, sheets and error handling. */
export function EmbedRoot(rootProps: EmbedRootProps): ReactNode {
  const { embed, props, config, attach, callsFor, sheets, arrangement, extras, children } =
    rootProps;
  const { id, store, root } = embed;
  const status = useStore(store, (state) => state.status);
  const theme = useStore(store, (state) => state.settings.theme);
  const sheet = useStore(store, (state) => state.sheet);
  const isAsking = useStore(store, (state) => !!state.question);
  const device = useStore(store, (state) => state.device);
  const hasFailed = useStore(store, (state) => !!state.error);
  const isStill = useStore(store, isReducedMotion);
  const title = useStore(store, (state) => state.config.messages[`${id}.title`]);
  const language = useStore(store, (state) => formatsOf(state.config.messages.locale).tag);

  // First, so that whatever new props cause is told to the new callbacks.
  useEffect(() => embed.site.follow(props));
  useEffect(() => embed.configure(config), [embed, config]);
  // Bad props name no storage key, and then no storage is read.
  useProfileSync(embed, config instanceof Error ? null : config.storageKey);
  useCallbacks(embed, callsFor);
  useEffect(() => attach(root.current as HTMLElement), [attach, root]);

  const shouldFocus = useRef(props.autoFocus === true);
  useEffect(() => {
    // A game that loads late may find that the visitor has begun something else.
    if (shouldFocus.current && !isSomeoneTyping((root.current as Element).ownerDocument))
      embed.focus();
    shouldFocus.current = false;
  }, [embed, root]);

  const attempt = useStore(store, (state) => state.attempt);
  const boundary = { attempt, onError: embed.fail, onRecover: embed.retry };
  const openSheet = useMemo(() => <Sheets contents={sheets} />, [sheets]);

  return (
    <EmbedContext.Provider value={embed}>
      <div
        ref={root}
        className={`akp-root ${props.className ?? ''}`.trim()}
        style={props.style}
        part="game"
        role="application"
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
    </EmbedContext.Provider>
  );
}
