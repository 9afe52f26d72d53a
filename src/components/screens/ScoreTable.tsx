import type { ReactNode } from 'react';
import { useEmbedState, useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { cutName } from '../../store/profile/ranking.js';
import { useSession } from '../root/useSession.js';

/** A top ten. The row of the game on show is marked. */
export function ScoreTable({ table }: { table: string }): ReactNode {
  const { ScoreNotes } = useSession().game.view.components;
  const rows = useEmbedState((state) => state.profile.rows).filter((row) => row.table === table);
  const currentId = useSessionState((state) => state.run.id);
  const t = useTranslate();
  if (rows.length === 0) return <div className="akp-soft">{t('noScores')}</div>;

  return (
    <ol className="akp-scores" aria-label={t('highScores')}>
      {rows.map((row, index) => (
        <li key={row.id} aria-current={row.id === currentId}>
          <span className="akp-place">{index + 1}</span>
          <span className="akp-name">{cutName(row.name) || t('anonymous')}</span>
          {ScoreNotes && <ScoreNotes row={row} />}
          <span className="akp-points">{row.score}</span>
        </li>
      ))}
    </ol>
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
