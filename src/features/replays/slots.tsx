/** What a replay on show changes in the core's screens. */
import type { ReactNode } from 'react';
import { onDemand } from '../../components/ui/onDemand.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { isWatching } from '../../store/session/state.js';

const LazyViewerBar = /* @__PURE__ */ onDemand(
  async () => (await import('./openViewer.js')).ViewerBar,
);

interface WrapperProps {
  children?: ReactNode;
}

/** The replay's controls, in place of the player's screens. */
export function ViewerScreen({ children }: WrapperProps): ReactNode {
  const t = useTranslate();
  if (!useGameStore((state) => isWatching(state) && !state.loading)) return children;
  return (
    <div className="akp-viewer" role="group" aria-label={t('replay')} data-akp-control>
      <LazyViewerBar />
    </div>
  );
}

export function ViewerTip({ children }: WrapperProps): ReactNode {
  const hasKeys = useGameStore((state) => state.device === 'keys');
  const t = useTranslate();
  return useGameStore(isWatching) ? t(hasKeys ? 'replayKeys' : 'replay') : children;
}
