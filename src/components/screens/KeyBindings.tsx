import { useEffect, useState, type ReactNode } from 'react';
import { hotkeyCode, isHotkey, keyLabel, type KeyMap } from '../../devices/keys.js';
import { listen } from '../../devices/listen.js';
import { useEmbed, useEmbedState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { profileFor } from '../../store/profile/profile.js';
import type { Embed } from '../../store/session/embed.js';
import { KeyCap } from '../ui/Button.js';

/** Gives an action a key. An action that this leaves with none gets the first one's old keys. */
function bind(embed: Embed, action: string, code: string): void {
  const { settings, profile, config } = embed.store.getState();
  const oldKeys = (settings.keys[action] ?? []).filter((old) => old !== 'Escape');
  const swaps = Object.entries(settings.keys)
    .filter(([, codes]) => codes.includes(code))
    .map(([other, codes]) => [
      other,
      codes.length > 1 ? codes.filter((it) => it !== code) : oldKeys,
    ]);
  const { keys } = profile.preferences;
  const own: KeyMap = {
    ...keys?.[embed.id],
    ...Object.fromEntries(swaps),
    // Escape is how a player backs out of anything, so it always pauses.
    [action]: action === 'pause' ? [code, 'Escape'] : [code],
  };
  profileFor(config.storageKey).setPreferences({
    keys: { ...keys, [embed.id]: own as Record<string, string[]> },
  });
}

function KeyBinding({ action, codes }: { action: string; codes: readonly string[] }): ReactNode {
  const embed = useEmbed();
  const t = useTranslate();
  const [listeningOn, setListeningOn] = useState<HTMLElement | null>(null);

  useEffect(() => {
    if (!listeningOn) return;
    // On the button itself, so that the key is heard here before the game can act on it.
    return listen(listeningOn, {
      blur: () => setListeningOn(null),
      keydown(event) {
        if (event.key === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        event.stopPropagation();
        const code = isHotkey(action) ? hotkeyCode(event) : event.code;
        if (event.repeat || !code) return;
        if (code !== 'Escape') bind(embed, action, code);
        setListeningOn(null);
      },
    });
  }, [listeningOn, action, embed]);

  return (
    <button
      type="button"
      className="akp-field-row"
      aria-live="polite"
      onClick={({ currentTarget }) => {
        currentTarget.focus({ preventScroll: true });
        setListeningOn(listeningOn ? null : currentTarget);
      }}
    >
      {t(action)}{' '}
      <span className="akp-row">
        {listeningOn
          ? t('pressAKey')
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
  return Object.entries(useEmbedState((state) => state.settings.keys)).map(([action, codes]) => (
    <KeyBinding key={action} action={action} codes={codes} />
  ));
}
