import { useEffect, useState, type ReactNode } from 'react';
import { codeOf, hasModifier, hotkeyCode, isHotkey, type KeyMap } from '../../../devices/keys.js';
import { listen } from '../../../devices/listen.js';
import { useShell, useShellState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { Shell } from '../../../store/shell/shell.js';
import type { GameContext } from '../../definition.js';
import { KeyCap } from '../../ui/Button.js';
import { keysOfMode } from '../../ui/keys.js';
import { useKeyLabel } from '../../ui/useKeyLabel.js';

/** Gives an action a key. An action that this leaves with none gets the first one's old keys. Returns the action that had the key. */
function bind(shell: Shell, action: string, code: string): string | undefined {
  const { preferences } = shell.store.getState();
  const inUse = keysOfMode(shell);
  const oldKeys = (inUse[action] ?? []).filter((old) => old !== 'Escape');
  const swaps = Object.entries(inUse)
    .filter(([, codes]) => codes.includes(code))
    .map(([other, codes]) => [
      other,
      codes.length > 1 ? codes.filter((it) => it !== code) : oldKeys,
    ]);
  const { keys } = preferences;
  const own: KeyMap = {
    ...keys?.[shell.id],
    ...Object.fromEntries(swaps),
    // Escape is how a player backs out of anything, so it always pauses.
    [action]: action === 'pause' ? [code, 'Escape'] : [code],
  };
  shell.changeSettings((stored) =>
    stored.set({
      keys: { ...keys, [shell.id]: own as Record<string, string[]> },
    }),
  );
  return Object.keys(inUse).find((other) => other !== action && inUse[other]?.includes(code));
}

/** A shortcut would lose its key. Restart or Quit would get a steering key in exchange for theirs. */
function isTaken(shell: Shell, action: string, code: string): boolean {
  const { restart = [], quit = [] } = shell.store.getState().settings.keys;
  const reserved = (shell as Partial<GameContext>).game?.input.reservedKeys ?? [];
  return [...reserved, ...(isHotkey(action) ? [] : [...restart, ...quit])].includes(code);
}

function KeyBinding({ action, codes }: { action: string; codes: readonly string[] }): ReactNode {
  const shell = useShell();
  const t = useTranslate();
  const [listeningOn, setListeningOn] = useState<HTMLElement | null>(null);
  const [takenCode, setTakenCode] = useState<string>();
  const [moved, setMoved] = useState<{ code: string; from?: string }>();
  const labelOf = useKeyLabel();

  useEffect(() => {
    if (!listeningOn) return;
    /** Shift is taken only if it is let go alone: it may be the start of Shift+Tab. */
    let isShiftAlone = false;

    function take(event: KeyboardEvent): void {
      const code = isHotkey(action) ? hotkeyCode(event) : codeOf(event);
      if (isTaken(shell, action, code)) return setTakenCode(code);
      if (!code) return;
      if (code !== 'Escape') setMoved({ code, from: bind(shell, action, code) });
      setListeningOn(null);
    }

    // On the button itself, so that the key is heard here before the game can act on it.
    return listen(listeningOn, {
      blur: () => setListeningOn(null),
      keydown(event) {
        isShiftAlone = event.key === 'Shift';
        if (isShiftAlone || event.key === 'Tab' || hasModifier(event)) return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) take(event);
      },
      keyup: (event) => isShiftAlone && event.key === 'Shift' && take(event),
    });
  }, [listeningOn, action, shell]);

  const from = moved && codes.includes(moved.code) && moved.from;
  const keysOf = (other: string): string =>
    (keysOfMode(shell)[other] ?? []).map((code) => labelOf(other, code)).join(', ');

  return (
    <>
      <button
        type="button"
        className="akp-field-row"
        aria-live="polite"
        onClick={({ currentTarget }) => {
          currentTarget.focus({ preventScroll: true });
          setTakenCode(undefined);
          setListeningOn(listeningOn ? null : currentTarget);
        }}
      >
        {t(action)}{' '}
        <span className="akp-row">
          {listeningOn
            ? t(takenCode ? 'keyIsTaken' : 'pressAKey', { key: labelOf(action, takenCode) })
            : codes.map((code) => (
                <KeyCap key={code} isSpoken>
                  {labelOf(action, code)}
                </KeyCap>
              ))}
        </span>
      </button>
      <div className="akp-storage-warning" role="status">
        {from &&
          t('keyMoved', { key: labelOf(action, moved.code), action: t(from), keys: keysOf(from) })}
      </div>
    </>
  );
}

export function KeyBindings(): ReactNode {
  useShellState((state) => state.settings.keys);
  return Object.entries(keysOfMode(useShell())).map(([action, codes]) => (
    <KeyBinding key={action} action={action} codes={codes} />
  ));
}
