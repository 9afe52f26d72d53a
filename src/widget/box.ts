/** The element's box before a game has loaded, or when it cannot. Plain DOM: React comes with the game. */
import type { Messages } from '../store/config/translate.js';
import type { ElementSettings } from './attributes.js';
import { dropCalls, emit, gameOf, type ElementState } from './state.js';

type Content = (Node | string)[];

export function create(tag: string, properties: object, ...children: Content): HTMLElement {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Replaces what the element shows. The focus goes from the old content to the new one's button. */
export function showBox(shadow: ShadowRoot, settings: ElementSettings, ...content: Content): void {
  const hadFocus = shadow.activeElement;
  const box = create('div', { className: 'akp-root akp-box', part: 'game' }, ...content);
  box.dataset.akpTheme = String(settings.theme);
  shadow.replaceChildren(box);
  if (hadFocus) box.querySelector('button')?.focus();
}

/** After a deploy the old files are gone, and only a reload helps. */
export const waysOut = (words: Messages, retry: () => void): HTMLElement[] => [
  create('button', { onclick: retry }, words.tryAgain ?? 'Try again'),
  create('button', { onclick: () => location.reload() }, words.reload ?? 'Reload the page'),
];

/** The shared messages load with the games, so those that are needed without them are here too. */
export const loadFailure = (words: Messages, retry: () => void): Content => [
  create('b', {}, words.loadFailed ?? 'The game did not load'),
  words.loadAdvice ?? 'Check the connection.',
  create('div', {}, ...waysOut(words, retry)),
];

/** Shows and reports that no game is coming. */
export function fail(shadow: ShadowRoot, state: ElementState, error: unknown, text: Content): void {
  state.hasFailed = true;
  dropCalls(state);
  showBox(shadow, state.settings, create('div', { role: 'alert', part: 'error' }, ...text));
  emit(shadow.host, 'gameerror', { game: gameOf(state.settings), error });
}
