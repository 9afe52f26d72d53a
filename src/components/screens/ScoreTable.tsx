import type { ReactNode } from 'react';
import type { Difficulty } from '../../game/core/rules.js';
import { useEmbedState, useSessionState } from '../../store/hooks/context.js';
import { useProfile } from '../../store/hooks/useProfile.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { cutName } from '../../store/profile/ranking.js';
import { tableRows } from '../../store/session/scores.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { Icon, ICONS } from '../ui/Icon.js';

function WatchRow({ id, rank }: { id: string; rank: number }): ReactNode {
  const { watch } = useSession();
  const replay = useProfile().replayOf(id);
  const label = useTranslate()('watchRow', { rank });
  return (
    replay && (
      <Button className="akp-watch" aria-label={label} title={label} onClick={() => watch(replay)}>
        <Icon path={ICONS.play} />
      </Button>
    )
  );
}

/** A top ten. The row of the game on show is marked. */
export function ScoreTable({ difficulty }: { difficulty?: Difficulty }): ReactNode {
  const { game } = useSession();
  const { ScoreNotes } = game.view.components;
  const run = useSessionState((state) => state.run);
  const profile = useEmbedState((state) => state.profile);
  const rows = tableRows(game, { run, profile }, difficulty);
  const t = useTranslate();
  if (rows.length === 0) return <div className="akp-soft">{t('noScores')}</div>;

  return (
    <ol className="akp-scores" aria-label={t('highScores')}>
      {rows.map((row, index) => (
        <li key={row.id} aria-current={row.id === run.id}>
          <span className="akp-place">{index + 1}</span>
          <span className="akp-name">{cutName(row.name) || t('anonymous')}</span>
          {ScoreNotes && <ScoreNotes row={row} />}
          <span className="akp-points">{game.text.rowScore?.(row) ?? row.score}</span>
          <WatchRow id={row.id} rank={index + 1} />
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
