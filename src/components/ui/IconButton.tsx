import type { ReactNode } from 'react';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { startsOnFocus } from '../../store/session/state.js';
import { toggleMute } from '../../store/shell/shell.js';
import { InGameButton } from './Button.js';
import { Icon, ICONS } from './Icon.js';

interface IconButtonProps {
  /** The name of its label's message. */
  name: string;
  /** What the stylesheet knows it by, if its name changes. */
  action?: string;
  icon: string;
  onPress: () => void;
  disabled?: boolean;
  /** Pressing it in attract mode does not start the player's game. */
  isPassive?: boolean;
}

/** A button that is only an icon. */
export function IconButton({
  name,
  action = name,
  icon,
  onPress,
  disabled,
  isPassive,
}: IconButtonProps): ReactNode {
  const label = useTranslate()(name);
  const skipsFocus = useShellState((state) => isPassive && startsOnFocus(state));
  // The one that is always in view is the toolbar's stop for Tab, even in an idle game.
  const isTabStop = useShellState(
    ({ config }) => action === (config.layout === 'bare' ? 'menu' : 'mute'),
  );
  return (
    <InGameButton
      {...(isTabStop && { tabIndex: 0 })}
      className="akp-icon-button"
      part="icon-button"
      data-action={action}
      aria-label={label}
      title={label}
      // Not `disabled`, which would drop the focus out of the game as it took effect.
      aria-disabled={disabled}
      skipsFocus={skipsFocus}
      onPress={disabled ? () => {} : onPress}
    >
      <Icon path={icon} />
    </InGameButton>
  );
}

export function MuteButton(): ReactNode {
  const shell = useShell();
  const name = useShellState((state) => (state.settings.muted ? 'unmute' : 'mute'));
  return (
    <IconButton
      action="mute"
      name={name}
      icon={ICONS[name]}
      isPassive
      onPress={() => toggleMute(shell)}
    />
  );
}
