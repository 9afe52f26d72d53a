/** Reporting a row: the player picks it in the table, and then says why. */
import { useId, useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Choice } from '../../components/ui/fields.js';
import { focusDialog } from '../../components/ui/focusDialog.js';
import { TextField } from '../../components/ui/TextField.js';
import type { Api } from '../../online/api.js';
import {
  MAX_NOTE_LENGTH,
  REPORT_REASONS,
  type BoardRow,
  type ReportReason,
} from '../../online/protocol.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';

export type Reporting = 'off' | 'choosing' | 'sent' | BoardRow;

interface ReportProps {
  api: Api;
  stage: Reporting;
  onStage(stage: Reporting): void;
}

/** Takes the table's place, so it takes the focus too. */
const focusOnMount = (form: HTMLElement | null): void => form?.querySelector('button')?.focus();

export function ReportForm({
  api,
  row,
  onStage,
}: Omit<ReportProps, 'stage'> & { row: BoardRow }): ReactNode {
  const [reason, setReason] = useState<ReportReason>('cheating');
  const [note, setNote] = useState('');
  const [sending, setSending] = useState<'busy' | 'failed'>();
  const id = useId();
  const t = useTranslate();
  const title = t('online.reportRow', { name: row.name || t('anonymous') });

  function close(from: HTMLElement, stage: Reporting): void {
    focusDialog(from);
    onStage(stage);
  }

  function send(button: HTMLElement): void {
    if (sending === 'busy') return;
    setSending('busy');
    api.report(row.id, { reason, note }).then(
      () => close(button, 'sent'),
      () => setSending('failed'),
    );
  }

  return (
    <div ref={focusOnMount} className="akp-section akp-report" role="group" aria-label={title}>
      <div className="akp-label">{title}</div>
      <Choice
        choices={REPORT_REASONS}
        chosen={reason}
        onChoose={setReason}
        labelOf={(each) => `online.report.${each}`}
      />
      <label htmlFor={id}>{t('online.reportNote')}</label>
      <TextField
        id={id}
        maxLength={MAX_NOTE_LENGTH}
        onInput={({ currentTarget }) => setNote(currentTarget.value)}
      />
      <div className="akp-row">
        <Button primary onClick={({ currentTarget }) => send(currentTarget)}>
          {t('online.reportSend')}
        </Button>
        <Button onClick={({ currentTarget }) => close(currentTarget, 'off')}>{t('cancel')}</Button>
      </div>
      <div role="status" data-akp-color="orange">
        {sending === 'failed' && t('online.reportFailed')}
      </div>
    </div>
  );
}

export function ReportToggle({ stage, onStage }: Omit<ReportProps, 'api'>): ReactNode {
  const t = useTranslate();
  const isChoosing = stage === 'choosing';
  return (
    <div className="akp-board-note">
      <span role="status">
        {isChoosing && t('online.reportHint')}
        {stage === 'sent' && t('online.reportSent')}
      </span>
      <Button className="akp-link" onClick={() => onStage(isChoosing ? 'off' : 'choosing')}>
        {t(isChoosing ? 'cancel' : 'online.report')}
      </Button>
    </div>
  );
}
