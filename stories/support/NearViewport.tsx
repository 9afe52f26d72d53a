import type { Decorator } from '@storybook/react-vite';
import { useEffect, useRef, useState, type ReactNode } from 'react';

/** About a game's, for one that has not been seen yet. */
const USUAL_HEIGHT = 500;

/** Mounts its children only while they are in view, or nearly. Meanwhile it keeps their room. */
function NearViewport({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [keptHeight, keepHeight] = useState<number | undefined>(USUAL_HEIGHT);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect } = entries.at(-1) as IntersectionObserverEntry;
        keepHeight(isIntersecting ? undefined : boundingClientRect.height);
      },
      { root: document, rootMargin: '300px', scrollMargin: '300px' },
    );
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={box} style={{ height: keptHeight }}>
      {keptHeight === undefined && children}
    </div>
  );
}

/** A docs page has dozens of games, and a browser keeps only about sixteen WebGL contexts. */
export const withNearViewport: Decorator = (story, { viewMode }) =>
  viewMode === 'docs' ? <NearViewport>{story()}</NearViewport> : story();
