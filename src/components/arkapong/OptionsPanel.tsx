import type { ReactNode } from 'react';
import { OPTION_NAMES, type OptionName } from '../../game/arkapong/options.js';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { KeyCap, PlayButton } from '../Button.js';
import { useGameSession } from '../definition.js';
import { Icon } from '../Icon.js';
import { partAttributes, type PartProps } from '../props.js';
import { OPTION_SYMBOLS } from './symbols.js';
import { allOn, toggle, worldOf } from './toggles.js';

const ALL_SYMBOL = { hue: 'text', icon: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z' };

function Toggle({ name, digit }: { name: OptionName | 'all'; digit: number }): ReactNode {
  const session = useGameSession();
  const label = useText()(`arkapong.${name}`);
  const isOn = usePlay((play) => {
    const { options } = worldOf(play);
    return name === 'all' ? allOn(options) : options[name];
  });
  const { hue, icon } = name === 'all' ? ALL_SYMBOL : OPTION_SYMBOLS[name];
  return (
    <PlayButton
      className="akp-toggle"
      data-hue={hue}
      aria-label={label}
      aria-pressed={isOn}
      aria-keyshortcuts={String(digit)}
      title={label}
      onPress={() => toggle(session, name)}
    >
      <KeyCap>{digit}</KeyCap>
      <Icon path={icon} />
      <span className="akp-toggle-name">{label}</span>
    </PlayButton>
  );
}

/** Arkapong's eight options and the switch for all of them, each with its key, symbol and state. */
export function OptionsPanel(props: PartProps): ReactNode {
  return (
    <div
      {...partAttributes('options', props)}
      role="group"
      aria-label={useText()('arkapong.options')}
    >
      {OPTION_NAMES.map((name, index) => (
        <Toggle key={name} name={name} digit={index + 1} />
      ))}
      <Toggle name="all" digit={0} />
    </div>
  );
}
