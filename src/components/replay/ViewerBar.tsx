import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSessionState } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { mayTrySeed } from '../../store/session/replays.js';
import type { Viewer } from '../../store/session/viewer.js';
import { useSession } from '../root/useSession.js';
import { withSheetMessages } from '../screens/sheets/withSheetMessages.js';
import { Button, InGameButton } from '../ui/Button.js';
import { ICONS } from '../ui/Icon.js';
import { IconButton } from '../ui/IconButton.js';
import { Scrubber } from './Scrubber.js';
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
export const ViewerBar = withSheetMessages(function ViewerBar(): ReactNode {
  const session = useSession();
  const { goBack, trySeed, openSheet, pause, focus } = session;
  const viewer = useSessionState((state) => state.viewer);
  const isRunning = useSessionState((state) => state.phase === 'running');
  const mayTry = useSessionState(mayTrySeed);
  const mayShare = useIsShown('replay');
  const t = useTranslate();
  useEffect(() => (viewer ? attachViewerKeys(session, viewer) : undefined), [session, viewer]);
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
            trySeed();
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
