/** The box before a game has loaded, or when it cannot. Plain DOM: React comes with the game. */
import type { Messages } from '../store/config/translate.js';
import type { ElementSettings } from './attributes.js';

function div(className: string, ...children: (Node | string)[]): HTMLDivElement {
  const element = document.createElement('div');
  element.className = className;
  element.append(...children);
  return element;
}

export function placeholder(theme: unknown): HTMLElement {
  const root = div('akp-root akp-placeholder');
  root.part = 'game';
  root.dataset.akpTheme = String(theme);
  return root;
}

/** The shared messages load with the games, so the few that are needed without them are here too. */
const MESSAGES = {
  fault: 'This game cannot run',
  loadFailed: 'The game did not load',
  loadAdvice: 'Check the connection and try again, or reload the page.',
  tryAgain: 'Try again',
  reload: 'Reload the page',
  // In no dictionary, since it shows only when there is none.
  languageFailed: 'The language did not load.',
};

const button = (textContent: string, onclick: () => void): HTMLButtonElement =>
  Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'akp-button',
    textContent,
    onclick,
  });

/** After a deploy the old files are gone, and only a reload helps. */
const waysOut = (text: typeof MESSAGES, retry: () => void): HTMLElement[] => [
  button(text.tryAgain, retry),
  button(text.reload, () => location.reload()),
];

/** A line under a game that plays in English for want of its dictionary. */
export function languageNotice(
  { theme, messages }: ElementSettings,
  retry: () => void,
): HTMLElement {
  const text = { ...MESSAGES, ...(messages as Partial<typeof MESSAGES>) };
  const line = div('akp-part akp-row akp-minor', text.languageFailed, ...waysOut(text, retry));
  line.role = 'alert';
  const root = div('akp-root akp-language-notice', line);
  root.dataset.akpTheme = String(theme);
  return div('', root);
}

/** With `retry`, a failed fetch in plain words. Without, the message of a bad setting. */
export function failureBox(
  { theme, messages }: ElementSettings,
  dictionary: Messages | undefined,
  error: Error,
  retry?: () => void,
): HTMLElement {
  const text = { ...MESSAGES, ...dictionary, ...(messages as Partial<typeof MESSAGES>) };
  const alert = div(
    'akp-part akp-error',
    div('akp-heading', retry ? text.loadFailed : text.fault),
    retry ? text.loadAdvice : error.message,
  );
  alert.role = 'alert';
  alert.part = 'error';
  if (retry) alert.append(div('akp-row', ...waysOut(text, retry)));
  const root = placeholder(theme);
  root.dataset.akpFailed = 'true';
  root.append(alert);
  return root;
}
