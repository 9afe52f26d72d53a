import type { ReactNode } from 'react';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import { Figure } from '../../../ui/Figure.js';
import { SeatScore } from '../Info.js';
import { usePartySummary } from './model.js';
import { gainText, standingsOf } from './standings.js';

/** The end of a party: each seat's rank, total and rounds, the winner first. */
export function FinalStandings(): ReactNode {
  const totals = usePartySummary((summary) => summary.totals);
  const t = useTranslate();
  const rows = standingsOf(totals);
  const hasRanks = rows.length > 1;
  return (
    <table className="akp-final-standings">
      <thead>
        <tr className="akp-label">
          {hasRanks && <th scope="col">{t('party.rank')}</th>}
          <th scope="col">{t('score')}</th>
          {totals.map((_, index) => (
            <th key={index} scope="col">{`${t('party.round')} ${index + 1}`}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, rank, gains }) => (
          <tr key={seat}>
            {hasRanks && (
              <td className="akp-strong">
                <Figure>{rank}</Figure>
              </td>
            )}
            <th scope="row">
              <SeatScore seat={seat} isFinal />
            </th>
            {gains.map((gain, index) => (
              <td key={index} className="akp-soft">
                <Figure>{gainText(gain)}</Figure>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
