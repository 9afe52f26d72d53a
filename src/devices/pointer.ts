import type { Point } from '../game/core/geometry.js';
import { CLICK, type Inputs, type Pointer } from './inputs.js';
import { combineCleanups, listen, type Cleanup } from './listen.js';
import { isOwnSurface } from './page.js';

/** How far a drag goes to count as a swipe, in CSS pixels. */
const SWIPE_PIXELS = 12;

/** Elements that a finger presses instead of steering on. `data-akp-control` marks a game's own. */
const CONTROLS = 'button, a, input, .akp-screen, [data-akp-control]';

interface PointerSurfaces {
  /** A finger or pen steers anywhere on it that is free, so that it need not cover the play. */
  root: HTMLElement;
  /** A mouse steers only over this. */
  stage: HTMLElement;
  field: HTMLElement;
}

/** Follows a mouse, pen or finger, in the coordinates of the field. */
export function attachPointer({ root, stage, field }: PointerSurfaces, inputs: Inputs): Cleanup {
  /** The press that is steering, and where it came down if that was outside the field. */
  let drag: { pointerId: number; start?: Point } | undefined;
  /** Where the present stroke began. It moves on with each swipe, so swipes chain in one touch. */
  let anchor: PointerEvent | undefined;

  function placeOf({ clientX, clientY }: PointerEvent): Point & { aspect: number } {
    // Measured each time: scrolling and transforms move the field without any event of its own.
    const { left, top, width, height } = field.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height, aspect: width / height };
  }

  function follow(event: PointerEvent): void {
    const dragStart = event.pointerId === drag?.pointerId ? drag.start : undefined;
    inputs.pointer = {
      ...placeOf(event),
      isInside: event.type !== 'pointerleave',
      dragStart,
      isMouse: event.pointerType === 'mouse',
    };
  }

  /** Each press is followed apart, for two players on one screen. */
  function movePress(event: PointerEvent): void {
    const press = inputs.presses.get(event.pointerId);
    if (!press) return;
    // A mouse's button may have been let go outside the game.
    if (event.buttons) inputs.presses.set(event.pointerId, { ...press, ...placeOf(event) });
    else inputs.presses.delete(event.pointerId);
  }

  /** A finger clicks as it lifts, since it comes down to steer. */
  function lift({ type, pointerId, pointerType }: PointerEvent): void {
    const wasDown = inputs.presses.delete(pointerId);
    if (wasDown && type === 'pointerup' && pointerType !== 'mouse') inputs.tapped.push(CLICK);
  }

  function swipe(event: PointerEvent): void {
    if (!event.buttons || anchor?.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    anchor = event;
    if (Math.abs(dx) > Math.abs(dy)) inputs.swipe = dx < 0 ? 'left' : 'right';
    else inputs.swipe = dy < 0 ? 'up' : 'down';
  }

  function steers({ type, pointerType, pointerId, target, buttons }: PointerEvent): boolean {
    const isHovering = pointerType === 'mouse' || (type === 'pointermove' && !buttons);
    if (isHovering) return stage.contains(target as Node);
    return type === 'pointerdown'
      ? isOwnSurface(root, target as Element, CONTROLS)
      : pointerId === drag?.pointerId;
  }

  return combineCleanups(
    listen(root, {
      pointerdown(event) {
        if (!steers(event)) return;
        const place = placeOf(event);
        const isOutside = Math.max(Math.abs(place.x - 0.5), Math.abs(place.y - 0.5)) > 0.5;
        const start = isOutside && event.pointerType !== 'mouse' ? place : undefined;
        drag = { pointerId: event.pointerId, start };
        anchor = event;
        follow(event);
        inputs.presses.set(event.pointerId, { ...(inputs.pointer as Pointer), start: place });
        if (event.pointerType === 'mouse') inputs.tapped.push(CLICK);
      },
      pointerup: lift,
      pointercancel: lift,
      pointermove(event) {
        movePress(event);
        if (!steers(event)) return;
        swipe(event);
        follow(event);
      },
    }),
    listen(stage, {
      pointerleave(event) {
        // A fast mouse exits between two move events. Skip this if a key has taken over.
        if (inputs.pointer && steers(event)) follow(event);
      },
    }),
  );
}
