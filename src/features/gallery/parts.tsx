/** What the gallery's pages share. */
import { useState, type ReactNode } from 'react';
import { withWayBack } from '../../components/arcade/withWayBack.js';
import type { GameDefinition } from '../../components/definition.js';
import { loadGame } from '../../components/games/load.js';
import { Button } from '../../components/ui/Button.js';
import { TextField } from '../../components/ui/TextField.js';
import type { GameId } from '../../games.js';
import { isRefusal, ServerRefusal } from '../../online/api.js';
import type { LevelRow } from '../../online/galleryProtocol.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Thumbnail, type Level } from '../editor/index.js';
import type { GalleryClient } from './client.js';
import type { Request } from './useRequest.js';
import { formatOf } from './views.js';

export function LevelPicture({ level, pixels }: { level: Level; pixels?: number }): ReactNode {
  const format = formatOf(level);
  return format && <Thumbnail format={format} text={level.text} pixels={pixels} />;
}

export function Facts({
  row: { name, plays, clears, likes, board },
}: {
  row: LevelRow;
}): ReactNode {
  const t = useTranslate();
  const played = plays
    ? t('gallery.plays', { count: plays, percent: Math.round((100 * clears) / plays) })
    : t('gallery.unplayed');
  return (
    <span className="akp-level-facts akp-soft">
      <bdi>{t('gallery.by', { name: name || t('anonymous') })}</bdi>
      {board ? <span>{played}</span> : <span data-akp-color="orange">{t('gallery.waiting')}</span>}
      {likes > 0 && <span data-akp-color="red">{t('gallery.likes', { count: likes })}</span>}
    </span>
  );
}

function CodeForm({ client, onDone }: { client: GalleryClient; onDone(): void }): ReactNode {
  const [code, setCode] = useState('');
  const t = useTranslate();
  function enter(): void {
    client.code = code;
    onDone();
  }
  return (
    <div className="akp-tools">
      <label className="akp-labelled">
        <span>{t('gallery.code')}</span>
        <TextField onInput={({ currentTarget }) => setCode(currentTarget.value)} onEnter={enter} />
      </label>
      <Button primary onClick={enter}>
        {t('gallery.enter')}
      </Button>
      <span role="status" data-akp-color="red">
        {client.code && t('gallery.wrongCode')}
      </span>
    </div>
  );
}

/** In place of what a request has yet to bring. */
export function Pending({
  client,
  request: { error, retry },
}: {
  client: GalleryClient;
  request: Request<unknown>;
}): ReactNode {
  const t = useTranslate();
  if (isRefusal(error, 'forbidden')) return <CodeForm client={client} onDone={retry} />;
  const problem = isRefusal(error, 'not-found') ? 'gallery.gone' : 'gallery.down';
  return (
    <div className="akp-tools">
      <span role="status">{t(error ? problem : 'online.loading')}</span>
      {!!error && problem === 'gallery.down' && <Button onClick={retry}>{t('tryAgain')}</Button>}
    </div>
  );
}

/** Runs one request at a time, and gives the words for its failure. */
export function useAct(): {
  news: ReactNode;
  say(message: string): void;
  act(request: () => Promise<unknown>): void;
} {
  const [message, say] = useState<string>();
  const messages = useShellState((state) => state.config.messages);
  const t = useTranslate();
  return {
    say,
    news: (
      <div role="status" data-akp-color="orange">
        {message && t(message)}
      </div>
    ),
    act(request) {
      if (message === 'online.loading') return;
      say('online.loading');
      request().then(
        () => say((latest) => (latest === 'online.loading' ? undefined : latest)),
        (error: unknown) => {
          const own = error instanceof ServerRefusal && `gallery.refused.${error.code}`;
          say(own && own in messages ? own : 'gallery.refused');
        },
      );
    },
  };
}

/** Gives what fetches a level's game, and then calls back. A failure is shown in the box. */
export function useGameLoader(): (level: Level, then: (game: GameDefinition) => void) => void {
  const { warn } = useShell();
  const t = useTranslate();
  return ({ game }, then) =>
    void loadGame(game as GameId).then(
      (loaded) => then(withWayBack(loaded)),
      (cause) => warn(cause, t('loadFailed')),
    );
}
