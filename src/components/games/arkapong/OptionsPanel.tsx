import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { OPTION_NAMES, type OptionName } from '../../../game/arkapong/options.js';
import { useShellState, useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { useGameShell } from '../../ui/useGameShell.js';
import { InGameButton, KeyCap } from '../../ui/Button.js';
import { Icon } from '../../ui/Icon.js';
import { partAttributes, type PartProps } from '../../ui/partAttributes.js';
import { useArkapongSummary, type ArkapongTypes } from './model.js';
import { OPTION_SYMBOLS } from './symbols.js';
import { allOn, canToggle, hasToggles, toggle } from './toggles.js';

const ALL_SYMBOL = { color: 'text', icon: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z' };

function Toggle({ name, digit }: { name: OptionName | 'all'; digit: number }): ReactNode {
  const shell = useGameShell<ArkapongTypes>();
  const label = useTranslate()(`arkapong.${name}`);
  const isOn = useArkapongSummary((summary) =>
    name === 'all' ? allOn(summary) : summary.options[name],
  );
  // A site may have given the key to an action.
  const hasKey = useShellState(
    ({ settings }) => !Object.values(settings.keys).flat().includes(`Digit${digit}`),
  );
  const isFixed = useStore(shell.store, (state) => !canToggle(state, name));
  const { color, icon } = name === 'all' ? ALL_SYMBOL : OPTION_SYMBOLS[name];
  return (
    <InGameButton
      className="akp-toggle"
      data-akp-color={color}
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={isFixed || undefined}
      aria-keyshortcuts={hasKey ? String(digit) : undefined}
      title={label}
      onPress={() => toggle(shell, name)}
    >
      {hasKey && <KeyCap>{digit}</KeyCap>}
      <Icon path={icon} />
      <span className="akp-toggle-name">{label}</span>
    </InGameButton>
  );
}

/** Arkapong's eight options and the switch for all of them, each with its key, symbol and state. */
export function OptionsPanel(props: PartProps): ReactNode {
  const t = useTranslate();
  if (!useGameStore(hasToggles)) return null;
  return (
    <div {...partAttributes('options', props)} role="group" aria-label={t('arkapong.options')}>
      {OPTION_NAMES.map((name, index) => (
        <Toggle key={name} name={name} digit={index + 1} />
      ))}
      <Toggle name="all" digit={0} />
    </div>
  );
}
