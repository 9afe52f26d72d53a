/** The language of a visit whose address names none. */
import { isSpoken, tagOf } from '../src/locales/load.js';

const KEY = 'arkapong-demo:v1:language';

export function rememberLanguage(code: string): void {
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // Storage is blocked or full. The address has the choice too.
  }
}

function storedLanguage(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

/** Read once, so that Back to an address without a language undoes a choice. */
const chosen = storedLanguage();

export const usualLocale = (): string => (isSpoken(chosen) ? chosen : tagOf('auto'));
