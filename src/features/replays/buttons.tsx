/** The buttons that open and share replays. */
import type { ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Icon, ICONS } from '../../components/ui/Icon.js';
import { SheetButton } from '../../components/ui/SheetButtons.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { SlotProps } from '../../store/shell/plugin.js';
import { watch } from './watch.js';

export function WatchButton({ label, source }: SlotProps['watchButton']): ReactNode {
  const shell = useGameShell();
  return (
    useIsShown('replay') && (
      <Button
        className="akp-watch"
        aria-label={label}
        title={label}
        onClick={() => watch(shell, source)}
      >
        <Icon path={ICONS.play} />
      </Button>
    )
  );
}

export function WatchAndShare(): ReactNode {
  const shell = useGameShell();
  const replay = useGameStore((state) => state.result?.detail.replay);
  const t = useTranslate();
  return (
    useIsShown('replay') &&
    replay && (
      <>
        <Button onClick={() => watch(shell, replay)}>{t('watch')}</Button>
        <SheetButton name="share" />
      </>
    )
  );
}

export const OpenReplayButton = (): ReactNode => (
  <div className="akp-row akp-minor">
    <SheetButton name="openReplay" hiddenWith="replay" />
  </div>
);
