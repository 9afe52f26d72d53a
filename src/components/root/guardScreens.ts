/** Keeps input that was meant for one screen from acting on the next. */
import { codeOf, hasModifier, hotkeyOf, isPressingKey, movementOf } from '../../devices/keys.js';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { isTextField } from '../../devices/page.js';
import type { Shell } from '../../store/shell/shell.js';

/** A player's hands go on playing for about this long after a game has ended. */
const GUARD_MS = 700;
const LEFT_SHIFT = { code: 'ShiftLeft', key: 'Shift' };
const DOUBLE_TAP = { ms: 400, pixels: 24 };

/** While the root has it, the stylesheet lets no pointer reach the result. */
const GUARDED = 'data-akp-guarded';

export const isGuarded = (root: HTMLElement): boolean => root.hasAttribute(GUARDED);

/** Shared by all embeds, since a tap in the arcade replaces one with another. */
let lastClick: { time: number; x: number; y: number; screen: string; action?: string } | undefined;

/** Drops the second half of a double tap whose first half changed the screen. */
function guardDoubleTaps({ id, store }: Shell, root: HTMLElement): Cleanup {
  function click(event: MouseEvent): void {
    const button = (event.target as Element).closest<HTMLElement>('.akp-part button');
    // Clicks by key or by script all come at one place.
    if (!button || event.detail === 0 || !event.isTrusted) return;
    const { status, sheet, question } = store.getState();
    const screen = `${id} ${status} ${sheet} ${question?.text}`;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const [first, second] = [lastClick, { time, x, y, screen, action: button.dataset.action }];
    const isStray =
      first &&
      first.screen !== screen &&
      // The toolbar's buttons stay where they are, and mean the same on every screen.
      !(first.action && first.action === second.action) &&
      Math.abs(time - first.time) < DOUBLE_TAP.ms &&
      Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels;
    if (!isStray) return void (lastClick = second);
    event.preventDefault();
    event.stopPropagation();
  }
  return listen(root, { click }, { capture: true });
}

/** Ignores play input at a result, or at a question that interrupts. A name typed at a result goes to its field. */
function guardResult({ store }: Shell, root: HTMLElement): Cleanup {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function setGuard(isOn: boolean): void {
    clearTimeout(timer);
    if (root.toggleAttribute(GUARDED, isOn)) timer = setTimeout(() => setGuard(false), GUARD_MS);
  }

  function keydown(event: KeyboardEvent): void {
    const { status, sheet, question, settings } = store.getState();
    const isUnprompted = question ? question.interrupts : status === 'over' && !sheet;
    if (!isUnprompted || hasModifier(event) || isTextField(event.target as Element)) return;
    const code = codeOf(event);
    const isPlay =
      !!movementOf(settings.keys, event) || isPressingKey(code) || code.startsWith('Arrow');
    const hotkey = hotkeyOf(settings.keys, event);
    const isCommand = !!hotkey && hotkey !== 'pause';
    // A capital is the start of a name, whatever else its key does, unless Shift is a jump.
    const isCapital = /^\p{Lu}$/u.test(event.key) && !event.getModifierState('CapsLock');
    const mayBeJump = isGuarded(root) && isPlay && !!movementOf(settings.keys, LEFT_SHIFT);
    const isFreeLetter = /^\p{L}$/u.test(event.key) && !isCommand && !(isGuarded(root) && isPlay);
    const field = !question && root.querySelector<HTMLInputElement>('.akp-nickname > input');

    if (field && !event.repeat && (isFreeLetter || (isCapital && !mayBeJump))) {
      // Or the name's first R or Q would dismiss the result.
      field.focus();
      field.select();
      event.stopPropagation();
    } else if (isGuarded(root) && (isPlay || isCommand)) {
      if (isPlay) setGuard(true);
      event.preventDefault();
      event.stopPropagation();
    }
  }

  return combineCleanups(
    store.subscribe(({ status, question }, before) => {
      if (status === before.status && question === before.question) return;
      const now = store.getState();
      setGuard(!!now.question?.interrupts || (status !== before.status && now.status === 'over'));
    }),
    listen(root, { keydown }, { capture: true }),
    () => setGuard(false),
  );
}

export const guardScreens = (shell: Shell, root: HTMLElement): Cleanup =>
  combineCleanups(guardDoubleTaps(shell, root), guardResult(shell, root));
