import type { ReactNode } from 'react';
import { cutName } from '../store/profile/ranking.js';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { useGameSession } from './definition.js';

/** A top ten. The row of the game on show is marked. */
export function ScoreTable({ table }: { table: string }): ReactNode {
  const { Notes } = useGameSession().game;
  const rows = usePlay((play) => play.profile.rows).filter((row) => row.table === table);
  const currentId = usePlay((play) => play.run.id);
  const text = useText();
  if (rows.length === 0) return <div className="akp-soft">{text('noScores')}</div>;

  return (
    <ol className="akp-scores" aria-label={text('highScores')}>
      {rows.map((row, index) => (
        <li key={row.id} aria-current={row.id === currentId}>
          <span className="akp-place">{index + 1}</span>
          <span className="akp-name">{cutName(row.name) || text('anonymous')}</span>
          {Notes && <Notes row={row} />}
          <span className="akp-points">{row.score}</span>
        </li>
      ))}
    </ol>
  );
}

/** A word to the player when storage is blocked, full or damaged. */
export function StorageTrouble(): ReactNode {
  const text = useText();
  return (
    <div className="akp-trouble" role="status">
      {usePlay((play) => play.profile.hasTrouble) && text('storageTrouble')}
    </div>
  );
}
