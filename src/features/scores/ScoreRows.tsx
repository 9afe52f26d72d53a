/** The look of every table of scores: the device's, a site's and a server's. */
import type { ReactNode } from 'react';
import { Figure } from '../../components/ui/Figure.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { ScoreRow } from '../../store/types.js';

export const Points = ({ children }: { children: number | string }): ReactNode => (
  <span className="akp-points">
    <Figure>{children}</Figure>
  </span>
);

interface ScoreRowsProps<Row> {
  rows: readonly Row[];
  /** The row to mark as the player's. */
  ownId?: string;
  /** If it is not the row's place in `rows`. */
  placeOf?(row: Row): ReactNode;
  /** What follows a row's name. */
  renderScore(row: Row, place: number): ReactNode;
}

export function ScoreRows<Row extends ScoreRow & { id?: string }>(
  props: ScoreRowsProps<Row>,
): ReactNode {
  const { rows, ownId, placeOf, renderScore } = props;
  const t = useTranslate();
  if (rows.length === 0) return <div className="akp-soft">{t('noScores')}</div>;
  return (
    <ol className="akp-scores" part="scores" aria-label={t('highScores')}>
      {rows.map((row, index) => (
        <li key={row.id ?? index} aria-current={!!ownId && row.id === ownId}>
          <span className="akp-place">
            <Figure>{placeOf?.(row) ?? index + 1}</Figure>
          </span>
          <span className="akp-name">{row.name || t('anonymous')}</span>
          {renderScore(row, index + 1)}
        </li>
      ))}
    </ol>
  );
}
