import { useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Section } from '../../components/ui/fields.js';
import { focusDialog } from '../../components/ui/focusDialog.js';
import type { Api } from '../../online/api.js';
import type { BoardRow, Period } from '../../online/protocol.js';
import { useFormats, useTranslate } from '../../store/hooks/useTranslate.js';
import { BoardRows } from './BoardRows.js';
import { useAccount } from './hooks.js';
import { momentText } from './momentText.js';
import { ReportForm, ReportToggle, type Reporting } from './Report.js';
import { useBoard, type BoardView } from './useBoard.js';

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

/** Says why the player's row is held, and when the replays that are missing will come. */
function RowNotes({ rows }: { rows: readonly BoardRow[] }): ReactNode {
  const { tag } = useFormats();
  const t = useTranslate();
  const held = rows.find((row) => row.held)?.held;
  const replayAt = rows.find((row) => row.replayAt !== undefined)?.replayAt;
  const notes = [
    held && t(`online.held.${held}`),
    replayAt === null && t('online.replaysLater'),
    replayAt && t('online.replaysAt', { time: momentText(replayAt, tag) }),
  ].filter(Boolean);
  return notes.length > 0 && <div className="akp-board-note">{notes.join(' ')}</div>;
}

/** The top of a board, and below it the player's neighbours if they are further down. */
export function Standings(props: { api: Api; view: BoardView; token?: string }): ReactNode {
  const { api, view, token } = props;
  const { top, near, hasFailed, more } = view;
  const [reporting, setReporting] = useState<Reporting>('off');
  const t = useTranslate();
  if (!top) return <Waiting onRetry={hasFailed ? more : undefined} />;
  if (typeof reporting === 'object')
    return <ReportForm api={api} row={reporting} onStage={setReporting} />;

  const ownId = near?.centre;
  const isOnTop = (id?: string): boolean => top.rows.some((row) => row.id === id);
  const nearRows =
    near && ownId && !isOnTop(ownId) ? near.rows.filter(({ id }) => !isOnTop(id)) : [];
  const shared = {
    api,
    ownId,
    token,
    onReport: reporting === 'choosing' ? setReporting : undefined,
  };
  return (
    <>
      {(top.rows.length > 0 || nearRows.length === 0) && <BoardRows {...shared} rows={top.rows} />}
      {hasFailed && <Waiting onRetry={more} />}
      {top.next && !hasFailed && (
        <div className="akp-row akp-minor">
          <Button onClick={more}>{t('online.more')}</Button>
        </div>
      )}
      {nearRows.length > 0 && (
        <Section name="online.nearYou">
          <BoardRows {...shared} rows={nearRows} />
        </Section>
      )}
      <RowNotes rows={[...top.rows, ...nearRows]} />
      {top.rows.length > 0 && <ReportToggle stage={reporting} onStage={setReporting} />}
    </>
  );
}

export function BoardTable(props: { api: Api; board: string; period?: Period }): ReactNode {
  const { api, board, period } = props;
  return <Standings api={api} view={useBoard(api, board, period)} token={useAccount().player} />;
}
