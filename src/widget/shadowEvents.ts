/** From outside, every event seems to come from the element, which misleads a host's listeners. */

/** A field's keys would fire a host's hotkeys. */
function keepTypingInside(event: Event): void {
  const { target, currentTarget, key, ctrlKey, metaKey } = event as KeyboardEvent;
  const isSlotted = (target as Element).getRootNode() !== currentTarget;
  const isHosts = isSlotted || ctrlKey || metaKey || key === 'Escape' || key === 'Tab';
  if (!isHosts && (target as Element).matches('input, textarea, select')) event.stopPropagation();
}

const canScroll = (node: Partial<Element>): boolean =>
  !!node.matches?.('.akp-scroller, .akp-error') &&
  (node as Element).scrollHeight > (node as Element).clientHeight;

/** A modal's scroll lock sees nothing that can scroll, and would cancel the event. */
function keepScrollingInside(event: Event): void {
  if ((event.composedPath() as Partial<Element>[]).some(canScroll)) event.stopPropagation();
}

export function containEvents(shadow: ShadowRoot): void {
  for (const type of ['keydown', 'keypress', 'keyup'])
    shadow.addEventListener(type, keepTypingInside);
  for (const type of ['wheel', 'touchmove'])
    shadow.addEventListener(type, keepScrollingInside, { passive: true });
}
