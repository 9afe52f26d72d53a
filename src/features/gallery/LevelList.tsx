import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Heading } from '../../components/ui/Screen.js';
import { isRefusal } from '../../online/api.js';
import { LEVEL_ORDERS, type LevelOrder, type LevelPage } from '../../online/galleryProtocol.js';
import { useShell } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Facts, LevelPicture, Pending, useAct } from './parts.js';
import { useRequest } from './useRequest.js';
import type { ViewProps } from './views.js';

function Tiles({
  client,
  go,
  order,
  first,
}: ViewProps & { order: LevelOrder; first: LevelPage }): ReactNode {
  const [further, setFurther] = useState<LevelPage[]>([]);
  const { act, news } = useAct();
  const t = useTranslate();
  // A level may have moved from one page to the next meanwhile.
  const rows = [
    ...new Map(
      [first, ...further].flatMap((page) => page.rows).map((row) => [row.id, row]),
    ).values(),
  ];
  const { next } = further.at(-1) ?? first;
  return (
    <>
      {rows.length === 0 && <div className="akp-soft">{t('gallery.empty')}</div>}
      <ul className="akp-tiles">
        {rows.map((row) => (
          <li key={row.id}>
            <button type="button" onClick={() => go({ name: 'level', id: row.id })}>
              <LevelPicture level={row} />
              <bdi className="akp-strong">{row.title}</bdi>
              <Facts row={row} />
            </button>
          </li>
        ))}
      </ul>
      {next && (
        <div className="akp-tools">
          <Button
            onClick={() =>
              act(async () => setFurther([...further, await client.page(order, next)]))
            }
          >
            {t('online.more')}
          </Button>
          {news}
        </div>
      )}
    </>
  );
}

export function LevelList({
  client,
  go,
  order: first,
}: ViewProps & { order: LevelOrder }): ReactNode {
  const { configure } = useShell();
  const [order, setOrder] = useState(first);
  const request = useRequest(
    useCallback(async () => ({ order, page: await client.page(order) }), [client, order]),
  );
  const { value, error } = request;
  const t = useTranslate();

  // Only the site can mend these.
  useEffect(() => {
    if (isRefusal(error, 'not-found') || isRefusal(error, 'bad-request')) configure(error as Error);
  }, [configure, error]);

  return (
    <>
      <div className="akp-tools akp-editor-bar">
        <Heading>
          <bdi>{value?.page.title ?? t('gallery.title')}</bdi>
        </Heading>
        {value && (
          <Button primary onClick={() => go({ name: 'editor' })}>
            {t('gallery.make')}
          </Button>
        )}
      </div>
      {value && (
        <div className="akp-tools akp-minor">
          {LEVEL_ORDERS.filter((each) => each !== 'mine' || client.author).map((each) => (
            <Button key={each} aria-pressed={each === order} onClick={() => setOrder(each)}>
              {t(`gallery.order.${each}`)}
            </Button>
          ))}
        </div>
      )}
      {value && !error ? (
        <Tiles key={value.order} client={client} go={go} order={value.order} first={value.page} />
      ) : (
        <Pending client={client} request={request} />
      )}
    </>
  );
}
