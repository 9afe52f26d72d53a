import type { ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { stopwatchText } from '../../components/ui/clockText.js';
import { FeatureSlot } from '../../components/ui/FeatureSlot.js';
import { Icon } from '../../components/ui/Icon.js';
import { seconds } from '../../game/core/rules.js';
import type { Api } from '../../online/api.js';
import { LONG_NAME_LENGTH } from '../../online/contestProtocol.js';
import type { BoardRow } from '../../online/protocol.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { cutName } from '../../store/names.js';
import { Points, ScoreRows } from '../scores/index.js';
import { fetchRowReplay } from './rowReplay.js';

const FLAG_ICON = 'M6 21V4h12l-3 4.5 3 4.5H6';

interface BoardRowsProps {
  api: Api;
  rows: readonly BoardRow[];
  ownId: string | undefined;
  /** The player's, which opens a replay of theirs that others cannot yet see. */
  token: string | undefined;
  /** While it is set, each row has a button that calls it, in place of Watch. */
  onReport?(row: BoardRow): void;
}

export function BoardRows({ api, rows, ownId, token, onReport }: BoardRowsProps): ReactNode {
  const t = useTranslate();

  function buttonOf(row: BoardRow): ReactNode {
    const values = { name: row.name || t('anonymous') };
    if (onReport) {
      const label = t('online.reportRow', values);
      return (
        <Button
          className="akp-watch"
          aria-label={label}
          title={label}
          onClick={() => onReport(row)}
        >
          <Icon path={FLAG_ICON} />
        </Button>
      );
    }
    const isPrivate = !!row.held || row.replayAt !== undefined;
    if (isPrivate && row.id !== ownId) return null;
    return (
      <FeatureSlot
        name="watchButton"
        label={t('online.watchRow', values)}
        source={() => fetchRowReplay(api, row.id, isPrivate ? token : undefined)}
      />
    );
  }

  return (
    <ScoreRows
      rows={rows.map((row) => ({ ...row, name: cutName(row.name, LONG_NAME_LENGTH) }))}
      ownId={ownId}
      placeOf={({ rank }) => rank ?? '–'}
      renderScore={(row) => (
        <>
          {row.held && <span className="akp-held">{t('online.held')}</span>}
          <Points>
            {row.timeMs === undefined ? row.score : stopwatchText(seconds(row.timeMs / 1000))}
          </Points>
          {buttonOf(row)}
        </>
      )}
    />
  );
}
