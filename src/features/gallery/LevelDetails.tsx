import { useCallback, useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Section } from '../../components/ui/fields.js';
import { Heading } from '../../components/ui/Screen.js';
import { windowOf } from '../../devices/page.js';
import { copyText } from '../../devices/sharing.js';
import type { LevelRow } from '../../online/galleryProtocol.js';
import { MAX_NOTE_LENGTH } from '../../online/protocol.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { TABLE_LENGTH } from '../../store/session/records.js';
import { Field } from '../editor/index.js';
import { BoardRows } from '../leaderboards/index.js';
import { linkToGalleryLevel } from './link.js';
import { Facts, LevelPicture, Pending, useAct, useGameLoader } from './parts.js';
import { useRequest } from './useRequest.js';
import { FRONT, type ViewProps } from './views.js';

function Best({
  client: { api },
  board,
}: Pick<ViewProps, 'client'> & { board: string }): ReactNode {
  const rows = useRequest(useCallback(() => api.page(board, { limit: TABLE_LENGTH }), [api, board]))
    .value?.rows;
  const t = useTranslate();
  if (!rows) return null;
  return (
    <Section name="gallery.best">
      {rows.length > 0 ? (
        <BoardRows api={api} rows={rows} ownId={undefined} token={undefined} />
      ) : (
        <div className="akp-soft">{t('noScores')}</div>
      )}
    </Section>
  );
}

function Actions({
  client,
  go,
  row,
  onChange,
}: ViewProps & { row: LevelRow; onChange(): void }): ReactNode {
  const { root, confirm } = useShell();
  const shareUrl = useShellState((state) => state.config.shareUrl);
  const [note, setNote] = useState<string>();
  const [link, setLink] = useState<string>();
  const { act, say, news } = useAct();
  const load = useGameLoader();
  const t = useTranslate();
  const { id, game, text, title, board, isOwn, isLiked } = row;

  async function copyLink(): Promise<void> {
    const view = windowOf(root.current as Element);
    const address = linkToGalleryLevel(new URL(shareUrl, view.location.href).href, id);
    const isCopied = await copyText(view, address);
    say(isCopied ? 'copied' : 'copyByHand');
    setLink(isCopied ? undefined : address);
  }

  async function report(): Promise<void> {
    await client.report(id, note ?? '');
    setNote(undefined);
    say('online.reportSent');
  }

  const takeDown = (): void => act(() => client.takeDown(id).then(() => go(FRONT)));
  const askToTakeDown = (): void =>
    confirm({
      text: t('gallery.takeDownQuestion'),
      losses: [t('gallery.loss')],
      answers: { 'gallery.takeDown': takeDown },
    });

  return (
    <>
      <div className="akp-tools">
        <Button
          primary
          onClick={() => load(row, (loaded) => go({ name: 'playing', row, game: loaded }))}
        >
          {t('gallery.play')}
        </Button>
        {board && (
          <Button
            aria-pressed={isLiked}
            onClick={() => act(() => client.like(id, !isLiked).then(onChange))}
          >
            {t('gallery.like')}
          </Button>
        )}
      </div>
      <div className="akp-tools akp-minor">
        <Button
          onClick={() =>
            go({ name: 'editor', copy: { game, text, name: t('editor.copyOf', { name: title }) } })
          }
        >
          {t('gallery.change')}
        </Button>
        {board && <Button onClick={copyLink}>{t('copyLink')}</Button>}
        {isOwn ? (
          <Button onClick={askToTakeDown}>{t('gallery.takeDown')}</Button>
        ) : (
          <Button
            aria-expanded={note !== undefined}
            onClick={() => setNote(note === undefined ? '' : undefined)}
          >
            {t('gallery.report')}
          </Button>
        )}
      </div>
      {note !== undefined && (
        <div className="akp-tools">
          <Field
            label={t('online.reportNote')}
            value={note}
            maxLength={MAX_NOTE_LENGTH}
            onChange={setNote}
          />
          <Button onClick={() => act(report)}>{t('online.reportSend')}</Button>
        </div>
      )}
      {news}
      {link && <Field label={t('copyLink')} value={link} readOnly onChange={() => {}} />}
    </>
  );
}

/** One level: its picture, its leaderboard, and all that a visitor can do with it. */
export function LevelDetails({ client, go, id }: ViewProps & { id: string }): ReactNode {
  const request = useRequest(useCallback(() => client.level(id), [client, id]));
  const row = request.value;
  const t = useTranslate();
  return (
    <>
      <div className="akp-tools akp-minor">
        <Button onClick={() => go(row && !row.board ? { name: 'list', order: 'mine' } : FRONT)}>
          <span aria-hidden>‹</span>
          {t('gallery.back')}
        </Button>
      </div>
      {row ? (
        <div className="akp-level-details">
          <LevelPicture level={row} pixels={900} />
          <div className="akp-section">
            <Heading>
              <bdi>{row.title}</bdi>
            </Heading>
            <Facts row={row} />
            <Actions client={client} go={go} row={row} onChange={request.retry} />
            {row.board && <Best client={client} board={row.board} />}
          </div>
        </div>
      ) : (
        <Pending client={client} request={request} />
      )}
    </>
  );
}
