import { useEffect, type ComponentType, type ReactNode, type Ref } from 'react';
import { createRoot } from 'react-dom/client';

/** A game's `ref`, as the element sees it. */
export type Handle = Record<string, unknown>;

export interface MountedGame {
  render(props: object): void;
  unmount(): void;
}

/** `onSettled` is called after each render, once the game has taken in its props. */
export type Mount = (container: Element, onSettled: (handle: Handle) => void) => MountedGame;

export interface AdapterProps<Site = object> {
  site: Site;
  handleRef: Ref<Handle> & { current: Handle | null };
}

/** Makes a game's component mountable by the element, which itself knows nothing of React. */
export const mountOf =
  <Site,>(Adapter: ComponentType<AdapterProps<Site>>): Mount =>
  (container, onSettled) => {
    const root = createRoot(container);
    const handleRef = { current: null as Handle | null };

    function Shell({ site }: { site: Site }): ReactNode {
      // A parent's effect runs last, so by now the game takes commands.
      useEffect(() => onSettled(handleRef.current as Handle));
      return <Adapter site={site} handleRef={handleRef} />;
    }

    return {
      render: (site) => root.render(<Shell site={site as Site} />),
      unmount: () => root.unmount(),
    };
  };
