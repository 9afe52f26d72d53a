import { useEffect, useState, type ReactNode } from 'react';
import { commandCode, isCommand, keyLabel, type KeyMap } from '../../devices/keys.js';
import { listen } from '../../devices/listen.js';
import { profileOf } from '../../store/scores.js';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { KeyCap } from '../Button.js';
import { useGameSession, type GameSession } from '../definition.js';

/** Gives an action a key. An action that this leaves with none gets the first one's old keys. */
function bind(session: GameSession, action: string, code: string): void {
  const { settings, profile } = session.store.getState();
  const oldKeys = (settings.keys[action] ?? []).filter((old) => old !== 'Escape');
  const swaps = Object.entries(settings.keys)
    .filter(([, codes]) => codes.includes(code))
    .map(([other, codes]) => [
      other,
      codes.length > 1 ? codes.filter((it) => it !== code) : oldKeys,
    ]);
  const { keys } = profile.choices;
  const own: KeyMap = {
    ...keys?.[session.game.id],
    ...Object.fromEntries(swaps),
    // Escape is how a player backs out of anything, so it always pauses.
    [action]: action === 'pause' ? [code, 'Escape'] : [code],
  };
  profileOf(session).choose({
    keys: { ...keys, [session.game.id]: own as Record<string, string[]> },
  });
}

function KeyBinding({ action, codes }: { action: string; codes: readonly string[] }): ReactNode {
  const session = useGameSession();
  const text = useText();
  const [listener, setListener] = useState<HTMLElement | null>(null);

  useEffect(() => {
    if (!listener) return;
    // On the button itself, so that the key is heard here before the game can act on it.
    return listen(listener, {
      blur: () => setListener(null),
      keydown(event) {
        if (event.key === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        event.stopPropagation();
        const code = isCommand(action) ? commandCode(event) : event.code;
        if (event.repeat || !code) return;
        if (code !== 'Escape') bind(session, action, code);
        setListener(null);
      },
    });
  }, [listener, action, session]);

  return (
    <button
      type="button"
      className="akp-field-row"
      aria-live="polite"
      onClick={({ currentTarget }) => {
        currentTarget.focus({ preventScroll: true });
        setListener(listener ? null : currentTarget);
      }}
    >
      {text(action)}{' '}
      <span className="akp-row">
        {listener
          ? text('pressAKey')
          : codes.map((code) => (
              <KeyCap key={code} isSpoken>
                {keyLabel(code)}
              </KeyCap>
            ))}
      </span>
    </button>
  );
}

export function KeyBindings(): ReactNode {
  return Object.entries(usePlay((play) => play.settings.keys)).map(([action, codes]) => (
    <KeyBinding key={action} action={action} codes={codes} />
  ));
}
