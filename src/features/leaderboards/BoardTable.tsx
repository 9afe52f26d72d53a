import type { ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { stopwatchText } from '../../components/ui/clockText.js';
import { FeatureSlot } from '../../components/ui/FeatureSlot.js';
import { Section } from '../../components/ui/fields.js';
import { focusDialog } from '../../components/ui/focusDialog.js';
import { seconds } from '../../game/core/rules.js';
import type { Api } from '../../online/api.js';
import type { BoardRow, Period } from '../../online/protocol.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { cutName } from '../../store/names.js';
import { Points, ScoreRows } from '../scores/index.js';
import { fetchRowReplay } from './rowReplay.js';
import { useBoard } from './useBoard.js';

interface BoardRowsProps {
  api: Api;
  rows: readonly BoardRow[];
  ownId: string | undefined;
}

export function BoardRows({ api, rows, ownId }: BoardRowsProps): ReactNode {
  const t = useTranslate();
  return (
    <ScoreRows
      rows={rows.map((row) => ({ ...row, name: cutName(row.name) }))}
      ownId={ownId}
      placeOf={({ rank }) => rank ?? '–'}
      renderScore={({ id, name, score, timeMs }) => (
        <>
          <Points>{timeMs === undefined ? score : stopwatchText(seconds(timeMs / 1000))}</Points>
          <FeatureSlot
            name="watchButton"
            label={t('online.watchRow', { name: name || t('anonymous') })}
            source={() => fetchRowReplay(api, id)}
          />
        </>
      )}
    />
  );
}

/** The wait for the server, or its failure with a way to try again. */
export function Waiting({ onRetry }: { onRetry?(): void }): ReactNode {
  const t = useTranslate();
  return (
    <div className="akp-column akp-soft" role="status">
      {t(onRetry ? 'online.down' : 'online.loading')}
      {onRetry && (
        <Button
          onClick={({ currentTarget }) => {
            focusDialog(currentTarget);
            onRetry();
          }}
        >
          {t('tryAgain')}
        </Button>
      )}
    </div>
  );
}

/** The top of a board, and below it the player's neighbours if they are further down. */
export function BoardTable(props: { api: Api; board: string; period: Period }): ReactNode {
  const { api, board, period } = props;
  const { top, near, hasFailed, more } = useBoard(api, board, period);
  const t = useTranslate();
  if (!top) return <Waiting onRetry={hasFailed ? more : undefined} />;
  const isOnTop = (id?: string): boolean => top.rows.some((row) => row.id === id);
  const ownId = near?.centre;
  return (
    <>
      <BoardRows api={api} rows={top.rows} ownId={ownId} />
      {hasFailed && <Waiting onRetry={more} />}
      {top.next && !hasFailed && (
        <div className="akp-row akp-minor">
          <Button onClick={more}>{t('online.more')}</Button>
        </div>
      )}
      {near && ownId && !isOnTop(ownId) && (
        <Section name="online.nearYou">
          <BoardRows api={api} rows={near.rows.filter(({ id }) => !isOnTop(id))} ownId={ownId} />
        </Section>
      )}
    </>
  );
}
