/**
 * Watches the page around a game. The observers are optional because jsdom has none of them, and
 * a site's own unit tests should be able to render a page that holds a game.
 */
import { listen, combineCleanups, type Cleanup } from './listen.js';

type Listener = (value: boolean) => void;

/** The window that an element is in. It is not this script's if a portal leads to a frame or pop-up. */
export const windowOf = (element: Element): typeof window =>
  element.ownerDocument.defaultView ?? window;

export function watchMedia(element: Element, query: string, onChange: Listener): Cleanup {
  const media = windowOf(element).matchMedia?.(query);
  if (!media) return () => {};
  onChange(media.matches);
  return listen(media, { change: () => onChange(media.matches) });
}

/** Reports whether any of the element can be seen: in the viewport, in a tab that is showing. */
export function watchOnScreen(element: HTMLElement, onChange: Listener): Cleanup {
  const { IntersectionObserver, document } = windowOf(element);
  if (!IntersectionObserver) {
    onChange(true);
    return () => {};
  }
  let inViewport = false;
  const update = (): void => onChange(inViewport && !document.hidden);
  const observer = new IntersectionObserver((entries) => {
    inViewport = entries.at(-1)?.isIntersecting ?? false;
    update();
  });
  observer.observe(element);
  return combineCleanups(
    () => observer.disconnect(),
    listen(document, { visibilitychange: update }),
  );
}

export function watchFullscreen({ ownerDocument: document }: Element, onChange: Listener): Cleanup {
  const update = (): void => onChange(!!document.fullscreenElement);
  update();
  return listen(document, { fullscreenchange: update });
}

/** Whether `target` is the game's root or in one of its parts, and not inside any of `controls`. */
export const isOwnSurface = (root: Element, target: Element, controls: string): boolean =>
  (target === root || !!target.closest('.akp-part')) && !root.contains(target.closest(controls));

const TEXT_FIELDS =
  'textarea, select, input:not([type=checkbox], [type=button], [type=color], [type=range])';

export const isTextField = (element: Element): boolean =>
  (element as HTMLElement).isContentEditable || element.matches(TEXT_FIELDS);

/**
 * Reports that the element or its window has a new size. It does so in a task of its own: a
 * listener that resized the element inside the observer would raise an error on the host's page.
 */
export function watchResize(element: HTMLElement, onChange: () => void): Cleanup {
  const view = windowOf(element);
  if (!view.ResizeObserver) return () => {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange);
  }
  const observer = new view.ResizeObserver(schedule);
  observer.observe(element);
  return combineCleanups(listen(view, { resize: schedule }), () => {
    observer.disconnect();
    clearTimeout(timer);
  });
}

/** Reports the element's size in device pixels, and again when it or the pixel ratio changes. */
export function watchPixelSize(
  element: HTMLElement,
  onChange: (width: number, height: number) => void,
): Cleanup {
  const view = windowOf(element);
  if (!view.ResizeObserver || !view.matchMedia) return () => {};
  function measure([entry]: ResizeObserverEntry[] = []): void {
    const { offsetWidth, offsetHeight } = element;
    if (!offsetWidth || !offsetHeight) return;
    // A transform that enlarges needs more pixels; one that shrinks may be an entrance animation.
    const zoom = Math.max(1, element.getBoundingClientRect().width / offsetWidth);
    const [width, height] = [offsetWidth, offsetHeight].map(
      (side) => side * zoom * view.devicePixelRatio,
    ) as [number, number];
    // A canvas that is one pixel off its box is resampled in every frame, which is slow and soft.
    const exact = entry?.devicePixelContentBoxSize?.[0];
    const isNear = exact && Math.abs(exact.inlineSize - width) <= view.devicePixelRatio + 1;
    onChange(isNear ? exact.inlineSize : width, isNear ? exact.blockSize : height);
  }

  let stopWatchingRatio: Cleanup;
  function watchRatio(): void {
    stopWatchingRatio = listen(view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`), {
      change() {
        stopWatchingRatio();
        watchRatio();
        measure();
      },
    });
  }

  const observer = new view.ResizeObserver(measure);
  try {
    // A host's `zoom` can change the device pixels alone.
    observer.observe(element, { box: 'device-pixel-content-box' });
  } catch {
    // Safari has no such box.
    observer.observe(element);
  }
  watchRatio();
  return combineCleanups(
    () => observer.disconnect(),
    () => stopWatchingRatio(),
  );
}
