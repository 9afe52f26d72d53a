import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button, InGameButton } from '../../components/ui/Button.js';
import { ICONS } from '../../components/ui/Icon.js';
import { IconButton } from '../../components/ui/IconButton.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { withMessages } from '../../components/ui/withMessages.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Scrubber } from './Scrubber.js';
import { REPLAY_SHEET_MESSAGES } from './sheetMessages.js';
import { mayTrySeed, trySeed } from './trySeed.js';
import { useViewer, type Viewer } from './viewer.js';
import { attachViewerKeys, SPEEDS } from './viewerKeys.js';

function Speed({ viewer }: { viewer: Viewer }): ReactNode {
  const speed = useStore(viewer.store, (state) => state.speed);
  const label = useTranslate()('speed', { speed });
  return (
    <InGameButton
      className="akp-icon-button akp-speed"
      aria-label={label}
      title={label}
      onPress={() => viewer.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? (SPEEDS[0] as number))}
    >
      {speed}×
    </InGameButton>
  );
}

/** The controls of the replay on show. */
export const ViewerBar = withMessages(REPLAY_SHEET_MESSAGES, function ViewerBar(): ReactNode {
  const shell = useGameShell();
  const { goBack, openSheet, pause, focus } = shell;
  const viewer = useViewer();
  const isRunning = useGameStore((state) => state.phase === 'running');
  const mayTry = useGameStore(mayTrySeed);
  const mayShare = useIsShown('replay');
  const t = useTranslate();
  useEffect(() => (viewer ? attachViewerKeys(shell, viewer) : undefined), [shell, viewer]);
  if (!viewer) return null;

  const action = isRunning ? 'pause' : 'play';
  return (
    <>
      <IconButton action="playback" name={action} icon={ICONS[action]} onPress={viewer.toggle} />
      <Scrubber viewer={viewer} />
      <Speed viewer={viewer} />
      {mayTry && (
        <Button
          primary
          onClick={() => {
            trySeed(shell);
            focus();
          }}
        >
          {t('trySeed')}
        </Button>
      )}
      {mayShare && (
        <IconButton
          name="share"
          icon={ICONS.share}
          onPress={() => {
            pause();
            openSheet('share');
          }}
        />
      )}
      <IconButton name="close" icon={ICONS.close} onPress={goBack} />
    </>
  );
});
