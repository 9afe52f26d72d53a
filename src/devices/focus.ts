import { combineCleanups, listen, type Cleanup } from './listen.js';
import { isTextField, windowOf } from './page.js';

/** Whether a node is shown within `root`: inside it, or in one of its slots. */
export const isWithin = (root: HTMLElement, node: EventTarget | null): boolean =>
  [root, ...[...root.querySelectorAll('slot')].flatMap((slot) => slot.assignedElements())].some(
    (holder) => holder.contains(node as Node | null),
  );

/** The focused element, if it is `root` or within it. Works in a shadow root too. */
export function focusedIn(root: HTMLElement): HTMLElement | null {
  const scope = root.getRootNode() as Document | ShadowRoot;
  // What is in a slot belongs to the tree around the shadow root.
  const active =
    scope.activeElement ?? ((scope as ShadowRoot).host?.getRootNode() as Document)?.activeElement;
  return isWithin(root, active ?? null) ? (active as HTMLElement) : null;
}

/** Whether the focus is in a field that has something typed in it. */
export function isSomeoneTyping({ activeElement }: Document | ShadowRoot): boolean {
  if (activeElement?.shadowRoot) return isSomeoneTyping(activeElement.shadowRoot);
  if (!activeElement || !isTextField(activeElement)) return false;
  return !!((activeElement as HTMLInputElement).value ?? activeElement.textContent);
}

interface FocusChange {
  focused: boolean;
  /** Set when the focus arrives: whether it came by the Tab key. */
  isPassingThrough?: boolean;
}

/** Reports whether keys go to the element. Leaving the window counts as leaving the element. */
export function watchFocus(root: HTMLElement, onChange: (change: FocusChange) => void): Cleanup {
  const view = windowOf(root);
  // A Tab from outside this window is never seen here, so any arrival from there may be one.
  let mayBeTab = !view.document.hasFocus();
  onChange({ focused: !!focusedIn(root) && !mayBeTab });
  return combineCleanups(
    listen(
      view,
      {
        keydown: ({ key }) => void (mayBeTab = key === 'Tab'),
        keyup: () => void (mayBeTab = false),
        pointerdown: () => void (mayBeTab = false),
      },
      { capture: true },
    ),
    listen(view, { blur: () => void (mayBeTab = true) }),
    listen(root, {
      focusin({ relatedTarget }) {
        const arrives = !isWithin(root, relatedTarget);
        onChange({ focused: true, ...(arrives && { isPassingThrough: mayBeTab }) });
      },
      focusout: ({ relatedTarget }) => onChange({ focused: isWithin(root, relatedTarget) }),
    }),
  );
}
