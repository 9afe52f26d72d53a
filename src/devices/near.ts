import type { Cleanup } from './listen.js';

/** Far enough that a game has loaded by the time that ordinary scrolling reaches it. */
export const NEAR_PIXELS = 600;

/** Calls `onNear` once the element is near the viewport; at once in a browser that cannot tell. */
export function whenNear(element: Element, onNear: () => void): Cleanup {
  const Observer = element.ownerDocument.defaultView?.IntersectionObserver;
  if (!Observer) {
    onNear();
    return () => {};
  }
  const margin = `${NEAR_PIXELS}px`;
  const observer = new Observer(
    (entries) => entries.some((entry) => entry.isIntersecting) && onNear(),
    { rootMargin: margin, scrollMargin: margin },
  );
  observer.observe(element);
  return () => observer.disconnect();
}
