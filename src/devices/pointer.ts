import type { Inputs } from './inputs.js';
import { listen, type Stop } from './listen.js';

/** Follows a mouse, pen or finger over `surface`, in the coordinates of the `field` inside it. */
export function attachPointer(surface: HTMLElement, field: HTMLElement, inputs: Inputs): Stop {
  function follow({ clientX, clientY }: PointerEvent): void {
    // Measured each time: scrolling and transforms move the field without any event of its own.
    const { left, top, width, height } = field.getBoundingClientRect();
    inputs.pointer = { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  return listen(surface, {
    pointerdown: follow,
    pointermove: follow,
    pointerleave(event) {
      // A fast mouse leaves between two moves; one that a key has relieved stays relieved.
      if (inputs.pointer && event.pointerType === 'mouse') follow(event);
    },
  });
}
