import { useEffect, useState, type ReactNode } from 'react';
import { listen } from '../devices/listen.js';
import { isCalm } from '../store/play.js';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { useGameSession } from './definition.js';
import { ICONS } from './Icon.js';
import { partAttributes, type PartProps } from './props.js';
import { MuteTool, Tool } from './Tool.js';
import { useControlsText } from './useControlsText.js';

/** Nothing where the browser has no fullscreen to give, as on an iPhone or in most iframes. */
function FullscreenTool(): ReactNode {
  const { root } = useGameSession();
  const [name, setName] = useState<'fullscreen' | 'exitFullscreen'>();

  useEffect(() => {
    const element = root.current;
    if (!element || !document.fullscreenEnabled) return;
    const follow = (): void =>
      setName(element.matches(':fullscreen') ? 'exitFullscreen' : 'fullscreen');
    follow();
    return listen(document, { fullscreenchange: follow });
  }, [root]);

  function toggle(): void {
    const change =
      name === 'fullscreen' ? root.current?.requestFullscreen() : document.exitFullscreen();
    // Refused without a gesture, which a gamepad's press may not count as.
    change?.catch(() => {});
  }

  return name && <Tool name={name} icon={ICONS[name]} onPress={toggle} />;
}

/** A reminder of the controls, and buttons to pause, restart, quit, mute and fill the screen. */
export function Toolbar(props: PartProps): ReactNode {
  const { pause, resume, restart, quit } = useGameSession();
  const status = usePlay((play) => play.status);
  const demo = usePlay((play) => (isCalm(play) ? 'off' : play.demo));
  const isPaused = status === 'paused' || demo === 'paused';

  return (
    <div {...partAttributes('toolbar', props)} role="group" aria-label={useText()('toolbar')}>
      <div className="akp-tip">{useControlsText().game}</div>
      {/* First, so that no other button shifts when it appears after hydration. */}
      <FullscreenTool />
      <Tool
        name={isPaused ? 'resume' : 'pause'}
        icon={isPaused ? ICONS.play : ICONS.pause}
        idle={status === 'over' || (status === 'ready' && demo === 'off')}
        sparesDemo
        onPress={isPaused ? resume : pause}
      />
      <Tool name="restart" icon={ICONS.restart} onPress={restart} />
      <Tool name="quit" icon={ICONS.quit} onPress={quit} />
      <MuteTool />
    </div>
  );
}
