import { combineCleanups, listen, type Cleanup } from './listen.js';
import { hasModifier } from './keys.js';
import { windowOf } from './page.js';

type Letters = Record<string, string>;

/** Only Chromium has it. */
interface KeyboardApi {
  keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, character: string]>> };
}

/** Digits keep their names: on AZERTY they are printed too, but typed with Shift. */
const isLettered = (code: string, character: string): boolean =>
  /^\S$/u.test(character) && !/^(Digit|Numpad)/.test(code);

/** Reports what is printed on keys: all at once if the browser allows, or else each as it is pressed. */
export function watchKeyLetters(root: HTMLElement, onLearn: (letters: Letters) => void): Cleanup {
  let isWatching = true;
  function learn(keys: [string, string][]): void {
    const lettered = keys.filter(([code, character]) => isLettered(code, character));
    if (isWatching)
      onLearn(
        Object.fromEntries(lettered.map(([code, character]) => [code, character.toUpperCase()])),
      );
  }
  (windowOf(root).navigator as KeyboardApi).keyboard
    ?.getLayoutMap()
    .then((layout) => learn([...layout]))
    // Refused in most frames.
    .catch(() => {});
  const keydown = (event: KeyboardEvent): void => {
    if (!event.shiftKey && !hasModifier(event)) learn([[event.code, event.key]]);
  };
  return combineCleanups(listen(root, { keydown }, { capture: true }), () => (isWatching = false));
}
