import type { ReactNode } from 'react';
import { useSessionState } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { isInRoom } from '../../store/session/room.js';
import { isReducedMotion, type SessionState } from '../../store/session/state.js';
import { leaveAction } from '../root/hotkeys.js';
import { useSession } from '../root/useSession.js';
import { useControlsText } from '../screens/useControlsText.js';
import { ICONS } from '../ui/Icon.js';
import { IconButton, MuteButton } from '../ui/IconButton.js';
import { partAttributes, type PartProps } from '../ui/partAttributes.js';
import { FullscreenButton, MenuButton } from './buttons.js';

function isPausable(state: SessionState): boolean {
  const { phase, driver } = state;
  const moves = driver.canRun({ onScreen: true, reducedMotion: isReducedMotion(state) });
  return driver.canPause && moves && (phase === 'running' || phase === 'paused');
}

/** A reminder of the controls, and buttons to pause, restart, quit, mute and fill the screen. */
export function Toolbar(props: PartProps): ReactNode {
  const session = useSession();
  const { pause, resume } = session;
  const isPaused = useSessionState((state) => state.phase === 'paused');
  const canPause = useSessionState(isPausable);
  const inRoom = useSessionState(isInRoom);
  const t = useTranslate();
  const controls = useControlsText();
  const tip = useSessionState(({ viewer, device }) =>
    viewer ? t(device === 'keys' ? 'replayKeys' : 'replay') : controls,
  );

  return (
    <div {...partAttributes('toolbar', props)} role="toolbar" aria-label={t('toolbar')}>
      <div className="akp-tip">{tip}</div>
      {/* First, so that no other button shifts when it appears after hydration. */}
      <FullscreenButton />
      <IconButton
        name={isPaused ? 'resume' : 'pause'}
        icon={isPaused ? ICONS.play : ICONS.pause}
        disabled={!canPause}
        isPassive
        onPress={isPaused ? resume : pause}
      />
      {useIsShown('restart') && !inRoom && (
        <IconButton name="restart" icon={ICONS.restart} onPress={leaveAction(session, 'restart')} />
      )}
      {useIsShown('quit') && (
        <IconButton name="quit" icon={ICONS.quit} onPress={leaveAction(session, 'quit')} />
      )}
      <MuteButton />
      <MenuButton />
    </div>
  );
}
