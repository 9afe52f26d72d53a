import type { ReactNode } from 'react';
import { useGameStore } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { leaveAction } from '../../store/session/playerActions.js';
import { isInMatch, type GameShellState } from '../../store/session/state.js';
import { isReducedMotion } from '../../store/shell/state.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { ICONS } from '../ui/Icon.js';
import { IconButton, MuteButton } from '../ui/IconButton.js';
import { partAttributes, type PartProps } from '../ui/partAttributes.js';
import { useGameShell } from '../ui/useGameShell.js';
import { FullscreenButton, MenuButton } from './buttons.js';
import { useControlsText } from './useControlsText.js';

function isPausable(state: GameShellState): boolean {
  const { phase, driver } = state;
  const moves = driver.canRun({ onScreen: true, reducedMotion: isReducedMotion(state) });
  return driver.canPause && moves && (phase === 'running' || phase === 'paused');
}

/** A reminder of the controls, and buttons to pause, restart, quit, mute and fill the screen. */
export function Toolbar(props: PartProps): ReactNode {
  const shell = useGameShell();
  const { pause, resume } = shell;
  const isPaused = useGameStore((state) => state.phase === 'paused');
  const canPause = useGameStore(isPausable);
  const inMatch = useGameStore(isInMatch);
  const t = useTranslate();
  const controls = useControlsText();
  return (
    <div {...partAttributes('toolbar', props)} role="toolbar" aria-label={t('toolbar')}>
      <div className="akp-tip">
        <FeatureSlot name="tip">{controls}</FeatureSlot>
      </div>
      {/* First, so that no other button shifts when it appears after hydration. */}
      <FullscreenButton />
      <IconButton
        name={isPaused ? 'resume' : 'pause'}
        icon={isPaused ? ICONS.play : ICONS.pause}
        disabled={!canPause}
        isPassive
        onPress={isPaused ? resume : pause}
      />
      {useIsShown('restart') && !inMatch && (
        <IconButton name="restart" icon={ICONS.restart} onPress={leaveAction(shell, 'restart')} />
      )}
      {useIsShown('quit') && (
        <IconButton name="quit" icon={ICONS.quit} onPress={leaveAction(shell, 'quit')} />
      )}
      <MuteButton />
      <MenuButton />
    </div>
  );
}
