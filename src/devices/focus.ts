import { combineCleanups, listen, type Cleanup } from './listen.js';
import { isTextField, windowOf } from './page.js';

/** The focused element, if it is `root` or inside it. Works in a shadow root too. */
export function focusedIn(root: HTMLElement): HTMLElement | null {
  const { activeElement } = root.getRootNode() as Document | ShadowRoot;
  return root.contains(activeElement) ? (activeElement as HTMLElement) : null;
}

/** Whether the focus is in a field that has something typed in it. */
export function isSomeoneTyping({ activeElement }: Document | ShadowRoot): boolean {
  if (activeElement?.shadowRoot) return isSomeoneTyping(activeElement.shadowRoot);
  if (!activeElement || !isTextField(activeElement)) return false;
  return !!((activeElement as HTMLInputElement).value ?? activeElement.textContent);
}

interface FocusChange {
  focused: boolean;
  /** Given as the focus arrives: whether Tab brought it. */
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
        const arrives = !root.contains(relatedTarget as Node | null);
        onChange({ focused: true, ...(arrives && { isPassingThrough: mayBeTab }) });
      },
      focusout: ({ relatedTarget }) =>
        onChange({ focused: root.contains(relatedTarget as Node | null) }),
    }),
  );
}
