import type { ReactNode } from 'react';
import { keyLabel } from '../devices/keys.js';
import { isCalm } from '../store/play.js';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { PlayButton } from './Button.js';
import { useGameSession } from './definition.js';
import { Icon, ICONS } from './Icon.js';
import { partAttributes, type PartProps } from './props.js';

interface ToolProps {
  name: string;
  icon: string;
  onPress: () => void;
  idle?: boolean;
  leavesFocus?: boolean;
}

function Tool({ name, icon, onPress, idle, leavesFocus }: ToolProps): ReactNode {
  const label = useText()(name);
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

/** A reminder of the controls, and buttons to pause, restart and quit. */
export function Toolbar(props: PartProps): ReactNode {
  const { game, pause, resume, restart, quit } = useGameSession();
  const status = usePlay((play) => play.status);
  const demo = usePlay((play) => (isCalm(play) ? 'off' : play.demo));
  const keys = usePlay((play) => play.config.keys);
  const text = useText();
  const isPaused = status === 'paused' || demo === 'paused';
  const labels = Object.entries(keys).map(([action, [code]]) => [action, keyLabel(code)] as const);

  return (
    <div {...partAttributes('toolbar', props)} role="group" aria-label={text('toolbar')}>
      <div className="akp-tip akp-for-keys">
        {text(`${game.id}.keys`, Object.fromEntries(labels))}
      </div>
      <div className="akp-tip akp-for-touch">{text(`${game.id}.touch`)}</div>
      <Tool
        name={isPaused ? 'resume' : 'pause'}
        icon={isPaused ? ICONS.play : ICONS.pause}
        idle={status === 'over' || (status === 'ready' && demo === 'off')}
        leavesFocus={demo !== 'off'}
        onPress={isPaused ? resume : pause}
      />
      <Tool name="restart" icon={ICONS.restart} onPress={restart} />
      <Tool name="quit" icon={ICONS.quit} onPress={quit} />
    </div>
  );
}
