/**
 * Watches the page around a game. The observers are optional because jsdom has none of them, and
 * a site's own unit tests should be able to render a page that holds a game.
 */
import { listen, combineCleanups, type Cleanup } from './listen.js';

type Listener = (value: boolean) => void;

export function watchMedia(query: string, onChange: Listener): Cleanup {
  if (!globalThis.matchMedia) return () => {};
  const media = matchMedia(query);
  onChange(media.matches);
  return listen(media, { change: () => onChange(media.matches) });
}

/** Reports whether any of the element can be seen: in the viewport, in a tab that is showing. */
export function watchOnScreen(element: HTMLElement, onChange: Listener): Cleanup {
  if (!globalThis.IntersectionObserver) {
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

/** The focused element, if it is `root` or inside it. Works in a shadow root too. */
export function focusedIn(root: HTMLElement): HTMLElement | null {
  const { activeElement } = root.getRootNode() as Document | ShadowRoot;
  return root.contains(activeElement) ? (activeElement as HTMLElement) : null;
}

/** Reports whether keys go to the element. Leaving the window counts as leaving the element. */
export function watchFocus(root: HTMLElement, onChange: Listener): Cleanup {
  onChange(!!focusedIn(root) && document.hasFocus());
  return listen(root, {
    focusin: () => onChange(true),
    focusout: ({ relatedTarget }) => onChange(root.contains(relatedTarget as Node | null)),
  });
}

/**
 * Reports that the element or its window has a new size. It does so in a task of its own: a
 * listener that resized the element inside the observer would raise an error on the host's page.
 */
export function watchResize(element: HTMLElement, onChange: () => void): Cleanup {
  if (!globalThis.ResizeObserver) return () => {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange);
  }
  const observer = new ResizeObserver(schedule);
  observer.observe(element);
  return combineCleanups(listen(window, { resize: schedule }), () => {
    observer.disconnect();
    clearTimeout(timer);
  });
}

/** Reports the element's size in device pixels, and again when it or the pixel ratio changes. */
export function watchPixelSize(
  element: HTMLElement,
  onChange: (width: number, height: number) => void,
): Cleanup {
  if (!globalThis.ResizeObserver || !globalThis.matchMedia) return () => {};
  function measure(): void {
    const { offsetWidth, offsetHeight } = element;
    if (!offsetWidth || !offsetHeight) return;
    // A transform that enlarges needs more pixels; one that shrinks may be an entrance animation.
    const zoom = Math.max(1, element.getBoundingClientRect().width / offsetWidth);
    onChange(offsetWidth * zoom * devicePixelRatio, offsetHeight * zoom * devicePixelRatio);
  }

  let stopWatchingRatio: Cleanup;
  function watchRatio(): void {
    stopWatchingRatio = listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), {
      change() {
        stopWatchingRatio();
        watchRatio();
        measure();
      },
    });
  }

  const observer = new ResizeObserver(measure);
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
