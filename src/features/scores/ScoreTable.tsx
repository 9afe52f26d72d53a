import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { FeatureSlot } from '../../components/ui/FeatureSlot.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import type { Difficulty } from '../../game/core/rules.js';
import { useGameStore, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { cutName } from '../../store/names.js';
import { TABLE_LENGTH, tableRows } from '../../store/session/records.js';
import { preferencesFor } from '../../store/storage/preferences.js';
import { useProfile, useProfileState } from './hooks.js';
import { Points, ScoreRows } from './ScoreRows.js';

function WatchRow({ id, rank }: { id: string; rank: number }): ReactNode {
  const replay = useProfile().replayOf(id);
  const label = useTranslate()('watchRow', { rank });
  return replay && <FeatureSlot name="watchButton" label={label} source={replay} />;
}

function LocalTable({ difficulty }: { difficulty?: Difficulty }): ReactNode {
  const { game } = useGameShell();
  const { ScoreNotes } = game.view.components;
  const run = useGameStore((state) => state.run);
  const records = useShellState((state) => state.records);
  return (
    <ScoreRows
      ownId={run.id}
      rows={tableRows(game, { run, records }, difficulty).map((row) => ({
        ...row,
        name: cutName(row.name),
      }))}
      renderScore={(row, rank) => (
        <>
          {ScoreNotes && <ScoreNotes row={row} />}
          <Points>{game.text.rowScore?.(row) ?? row.score}</Points>
          <WatchRow id={row.id} rank={rank} />
        </>
      )}
    />
  );
}

/** The site's own table if it has one, or else this device's top ten. A short one has ten rows at most. */
export function ScoreTable({
  difficulty,
  isShort,
}: {
  difficulty?: Difficulty;
  isShort?: boolean;
}): ReactNode {
  const rows = useShellState((state) => state.config.scores);
  if (!rows) return <LocalTable difficulty={difficulty} />;
  return (
    <ScoreRows
      rows={isShort ? rows.slice(0, TABLE_LENGTH) : rows}
      renderScore={({ score }) => <Points>{score}</Points>}
    />
  );
}

/** Shown when storage is blocked, full or damaged. */
export function StorageWarning(): ReactNode {
  const t = useTranslate();
  const preferences = preferencesFor(useShellState((state) => state.config.storageKey));
  const hasSettingsError = useStore(preferences.store, (state) => state.hasError);
  const hasError = useProfileState((profile) => profile.hasStorageError) || hasSettingsError;
  return (
    <div className="akp-storage-warning" role="status">
      {hasError && t('storageTrouble')}
    </div>
  );
}
