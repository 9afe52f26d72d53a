/** What the scores add to the core's screens. */
import type { ReactNode } from 'react';
import { FeatureSlot } from '../../components/ui/FeatureSlot.js';
import { isHidden } from '../../store/config/restrictions.js';
import { useGameStore } from '../../store/hooks/context.js';
import { shownRank, tableRows } from '../../store/session/records.js';
import type { GameShellState } from '../../store/session/state.js';
import { KeepQuestion } from './KeepQuestion.js';
import { ScoreEntry } from './ScoreEntry.js';
import { ScoreTable, StorageWarning } from './ScoreTable.js';

declare module '../../store/shell/plugin.js' {
  interface SlotProps {
    /** At a result: the nickname, if the score made this device's table. */
    scoreEntry: object;
    /** At a result: this device's table. */
    resultScores: object;
    /** On the sheet of high scores: this device's tables. */
    scoreTables: object;
    /** In Settings, after the switch that keeps scores. */
    dataControls: object;
    erase: EraseProps;
  }
}

export interface EraseProps {
  /** What erasing would cost on this device. */
  lossesNow(): string[];
  onErase(): void;
  renderButton(onClick: () => void): ReactNode;
}

export function ResultNotes(): ReactNode {
  const hasRank = useGameStore(shownRank) > 0;
  const hasProgress = useGameStore((state) => state.records.awards.length > 0);
  return (
    <>
      <FeatureSlot name="scoreEntry">{hasRank && <ScoreEntry />}</FeatureSlot>
      <KeepQuestion forScores={hasRank} />
      {(hasRank || hasProgress) && <StorageWarning />}
    </>
  );
}

function hasRowsToShow(state: GameShellState): boolean {
  const { config, result, game } = state;
  const rows = config.scores ?? (result?.isRanked ? tableRows(game, state) : []);
  return rows.length > 0 && !isHidden(config, 'scores');
}

export const ResultTable = (): ReactNode => (
  <FeatureSlot name="resultScores">
    {useGameStore(hasRowsToShow) && <ScoreTable isShort />}
  </FeatureSlot>
);
