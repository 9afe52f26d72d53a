import type { ReactNode } from 'react';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { useGameShell } from '../ui/useGameShell.js';

/** The mode on show, with its level if that has a table of its own. */
export function ModeName(): ReactNode {
  const mode = useGameStore((state) => state.run.mode);
  const t = useTranslate();
  const { text } = useGameShell().game;
  const level = useGameStore(({ summary }) => text.levelName?.(summary, t));
  return (
    <div className="akp-mode-name">
      {[t(`mode.${mode}`), level].filter(Boolean).join(' · ')}
      <FeatureSlot name="modeDetail" />
    </div>
  );
}
