/** The bridge from the element, which knows nothing of React, to the components. */
import { useEffect, useRef, type ReactNode, type Ref } from 'react';
import { createRoot } from 'react-dom/client';
import type { GameDefinition } from '../components/definition.js';
import { GameRoot } from '../components/root/GameRoot.js';
import type { SharedProps } from '../components/root/props.js';
import { useGameShell } from '../components/ui/useGameShell.js';
import { NATIVE_SLOTS } from '../components/ui/Slot.js';
import { mergeMessages, type Messages } from '../store/config/translate.js';
import type { Handle } from './state.js';

/** The element's settings and callbacks. */
export interface ElementProps {
  /** How many times each setting has been written. */
  writes: Readonly<Record<string, number | undefined>>;
  /** That of the `locale`. */
  dictionary?: Messages;
  messages?: unknown;
}

export interface MountedGame {
  render(props: ElementProps): void;
  unmount(): void;
}

/** `onSettled` is called after each render, once the game has taken in its props. */
export type Mount = (container: Element, onSettled: (handle: Handle) => void) => MountedGame;

type Render = (props: ElementProps & SharedProps, handleRef: Ref<never>) => ReactNode;

/** The site's own words win. What is no dictionary is passed on, for the game to refuse. */
function messagesOf({ dictionary, messages }: ElementProps): Messages {
  const own = (messages ?? {}) as Messages;
  const canMerge = dictionary && typeof own === 'object' && !Array.isArray(own);
  return canMerge ? mergeMessages(dictionary, own) : own;
}

export const mountComponent =
  (render: Render): Mount =>
  (container, onSettled) => {
    const root = createRoot(container);
    // A part that has no `ref` takes no calls.
    const handleRef = { current: {} as never };

    function App({ props }: { props: ElementProps }): ReactNode {
      // A parent's effect runs last, so by now the game takes calls.
      useEffect(() => onSettled(handleRef.current));
      return render({ ...props, messages: messagesOf(props), slots: NATIVE_SLOTS }, handleRef);
    }

    return {
      render: (props) => root.render(<App props={props} />),
      unmount: () => root.unmount(),
    };
  };

/** Applies a game's live attributes each time that one of them is written. */
function LiveAttributes({ attributes }: { attributes: ElementProps }): ReactNode {
  const shell = useGameShell();
  const appliedWrites = useRef<string>(undefined);
  useEffect(() => {
    const { rules, api } = shell.game;
    const writes = api.element?.live.map((name) => attributes.writes[name]).join();
    if (writes === appliedWrites.current) return;
    appliedWrites.current = writes;
    try {
      const setup = api.readSetup(attributes);
      rules.create(setup);
      api.element?.applySetup(shell, setup);
    } catch {
      // The game's box already names the bad value. Try again when it has been mended.
      appliedWrites.current = undefined;
    }
  });
  return null;
}

export function mountGame(definition: GameDefinition): Mount {
  const { api } = definition;
  // An attribute is never controlled: the latest write wins, be it the page's or the player's.
  const game = {
    ...definition,
    api: { ...api, readSetup: (api.element ?? api).readSetup, controlled: undefined },
  };
  return mountComponent((props, handleRef) => (
    <GameRoot game={game} props={props} handleRef={handleRef}>
      <LiveAttributes attributes={props} />
    </GameRoot>
  ));
}
