import type { Inputs } from './inputs.js';
import { listen, type Cleanup } from './listen.js';

/** How far a drag goes to count as a swipe, in CSS pixels. */
const SWIPE_PIXELS = 12;

/** Follows a mouse, pen or finger over `surface`, in the coordinates of the `field` inside it. */
export function attachPointer(surface: HTMLElement, field: HTMLElement, inputs: Inputs): Cleanup {
  function follow({ type, clientX, clientY }: PointerEvent): void {
    // Measured each time: scrolling and transforms move the field without any event of its own.
    const { left, top, width, height } = field.getBoundingClientRect();
    inputs.pointer = {
      x: (clientX - left) / width,
      y: (clientY - top) / height,
      aspect: width / height,
      isInside: type !== 'pointerleave',
    };
  }

  /** Where the present stroke began. It moves on with each swipe, so swipes chain in one touch. */
  let anchor: PointerEvent | undefined;
  function swipe(event: PointerEvent): void {
    if (!event.buttons || anchor?.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    anchor = event;
    if (Math.abs(dx) > Math.abs(dy)) inputs.swipe = dx < 0 ? 'left' : 'right';
    else inputs.swipe = dy < 0 ? 'up' : 'down';
  }

  return listen(surface, {
    pointerdown(event) {
      anchor = event;
      follow(event);
    },
    pointermove(event) {
      swipe(event);
      follow(event);
    },
    pointerleave(event) {
      // A fast mouse exits between two move events. Skip this if a key has taken over.
      if (inputs.pointer) follow(event);
    },
  });
}
