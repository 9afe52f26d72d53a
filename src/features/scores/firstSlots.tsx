/** What the scores show before their own code has come. */
import type { ReactNode } from 'react';
import { Stat } from '../../components/parts/stats.js';
import { SheetButton } from '../../components/ui/SheetButtons.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { useGameStore, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { bestScore } from '../../store/session/records.js';

export function BestScore(): ReactNode {
  const { frames } = useGameShell();
  const best = useGameStore((state) => bestScore(state.game, state, frames.getState().state));
  return <Stat name="best">{best}</Stat>;
}

export const HighScoresButton = (): ReactNode => (
  <SheetButton name="highScores" hiddenWith="scores" />
);

/** In place of the core's line, which speaks of settings alone. */
export function WhatScoresStore({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslate();
  return useShellState(({ config }) => config.storageKey === null) ? (
    children
  ) : (
    <div>{t('whatIsStored')}</div>
  );
}
