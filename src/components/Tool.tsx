import type { ReactNode } from 'react';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { PlayButton } from './Button.js';
import { toggleMute } from './commands.js';
import { useGameSession } from './definition.js';
import { Icon, ICONS } from './Icon.js';

interface ToolProps {
  /** The name of its label's message. */
  name: string;
  icon: string;
  onPress: () => void;
  idle?: boolean;
  /** Pressed during the autopilot's show, it does not start the player's game. */
  sparesDemo?: boolean;
}

/** A button that is only an icon. */
export function Tool({ name, icon, onPress, idle, sparesDemo }: ToolProps): ReactNode {
  const label = useText()(name);
  const leavesFocus = usePlay((play) => sparesDemo && play.demo !== 'off');
  return (
    <PlayButton
      className="akp-tool"
      aria-label={label}
      title={label}
      // Not `disabled`, which would drop the focus out of the game as it took effect.
      aria-disabled={idle}
      leavesFocus={leavesFocus}
      onPress={idle ? () => {} : onPress}
    >
      <Icon path={icon} />
    </PlayButton>
  );
}

export function MuteTool(): ReactNode {
  const session = useGameSession();
  const name = usePlay((play) => (play.settings.muted ? 'unmute' : 'mute'));
  return <Tool name={name} icon={ICONS[name]} sparesDemo onPress={() => toggleMute(session)} />;
}
