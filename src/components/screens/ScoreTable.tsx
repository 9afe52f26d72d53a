import type { ReactNode } from 'react';
import type { Difficulty } from '../../game/core/rules.js';
import { useEmbedState, useSessionState } from '../../store/hooks/context.js';
import { useProfile } from '../../store/hooks/useProfile.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { cutName, TABLE_LENGTH } from '../../store/profile/ranking.js';
import { tableRows } from '../../store/session/scores.js';
import { useSession } from '../root/useSession.js';
import { Points, ScoreRows, WatchButton } from './ScoreRows.js';

function WatchRow({ id, rank }: { id: string; rank: number }): ReactNode {
  const { watch } = useSession();
  const replay = useProfile().replayOf(id);
  const label = useTranslate()('watchRow', { rank });
  return replay && <WatchButton label={label} onClick={() => watch(replay)} />;
}

function LocalTable({ difficulty }: { difficulty?: Difficulty }): ReactNode {
  const { game } = useSession();
  const { ScoreNotes } = game.view.components;
  const run = useSessionState((state) => state.run);
  const profile = useEmbedState((state) => state.profile);
  return (
    <ScoreRows
      ownId={run.id}
      rows={tableRows(game, { run, profile }, difficulty).map((row) => ({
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
  const rows = useEmbedState((state) => state.config.scores);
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
  return (
    <div className="akp-storage-warning" role="status">
      {useEmbedState((state) => state.profile.hasStorageError) && t('storageTrouble')}
    </div>
  );
}
