import type { Messages } from '../store/config/translate.js';
import type { ElementSettings } from './attributes.js';
import { create, waysOut } from './box.js';

function noticeOf({ theme, messages }: ElementSettings, retry: () => void): HTMLElement {
  const words = { ...(messages as Messages) };
  const line = create(
    'div',
    { className: 'akp-part akp-row akp-minor', role: 'alert' },
    // In no dictionary, since it shows only when there is none.
    words.languageFailed ?? 'The language did not load.',
    ...waysOut(words, retry).map((button) => Object.assign(button, { className: 'akp-button' })),
  );
  const root = create('div', { className: 'akp-root akp-language-notice' }, line);
  root.dataset.akpTheme = String(theme);
  return root;
}

/** A line under a game that plays in English for want of its dictionary. */
export class LanguageNotice {
  #element: HTMLElement | undefined;

  /** It shows for as long as there is a `retry`. */
  update(shadow: ShadowRoot, settings: ElementSettings, retry: (() => void) | undefined): void {
    const old = this.#element;
    if (retry && old?.isConnected) return;
    const hadFocus = old?.matches(':focus-within');
    old?.remove();
    if (hadFocus) (shadow.host as HTMLElement).focus();
    this.#element = retry && noticeOf(settings, retry);
    if (this.#element) shadow.firstElementChild?.append(this.#element);
  }
}
