import { useEffect, type ReactNode } from 'react';
import { combineCleanups } from '../../devices/listen.js';
import { watchResize, windowOf } from '../../devices/page.js';
import { useShell, useGameStore } from '../../store/hooks/context.js';
import { WayBack } from '../../components/arcade/withWayBack.js';
import type { GameDefinition } from '../../components/definition.js';
import { GameRoot } from '../../components/root/GameRoot.js';
import type { SharedProps } from '../../components/root/props.js';

function reveal(root: HTMLElement): void {
  // `nearest` does not move a box that is just as tall as the window.
  const block = root.offsetHeight < windowOf(root).innerHeight ? 'nearest' : 'start';
  root.scrollIntoView?.({ block, behavior: 'instant' });
}

/** The editor and the game differ in height, so the one that takes over may lie outside the window. */
export function ScrollIntoView({ after }: { after?: unknown }): ReactNode {
  const { root } = useShell();
  useEffect(() => {
    const element = root.current as HTMLElement;
    let timer: ReturnType<typeof setTimeout> | undefined;
    reveal(element);
    // A game resizes after its first measurement, which may shorten the page and undo the scroll.
    const stopWatching = watchResize(element, () => {
      stopWatching();
      timer = setTimeout(() => reveal(element));
    });
    return combineCleanups(stopWatching, () => clearTimeout(timer));
  }, [root, after]);
  return null;
}

/** The game resizes when its mode has loaded, or the level's size changes. */
function KeepInView(): ReactNode {
  const game = useGameStore((state) => state.game);
  const size = useGameStore(({ summary }) => `${summary.columns} ${summary.rows}`);
  return <ScrollIntoView key={size} after={game} />;
}

interface TrialProps {
  game: GameDefinition;
  props: SharedProps<string>;
  onLeave(): void;
}

/** The level, played in the editor's place. It has no title screen: Quit leads back to the editor. */
export function Trial({ game, props, onLeave }: TrialProps): ReactNode {
  const own: SharedProps<string> = {
    storageKey: null,
    autoStart: true,
    autoFocus: true,
    // A replay, or the offer of a later level, would count as leaving.
    hide: ['replay'],
    locked: ['level'],
    onStatusChange: ({ status }) => status === 'ready' && onLeave(),
  };
  return (
    <WayBack.Provider value={onLeave}>
      <GameRoot game={{ ...game, isTrial: true }} props={{ ...props, ...own }} handleRef={null}>
        <KeepInView />
      </GameRoot>
    </WayBack.Provider>
  );
}
