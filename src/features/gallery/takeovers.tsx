/** The views that take the gallery's place with a box of their own: a game, or the editor. */
import { useRef, type ReactNode } from 'react';
import { WayBack } from '../../components/arcade/withWayBack.js';
import { GameRoot } from '../../components/root/GameRoot.js';
import type { SharedProps } from '../../components/root/props.js';
import { Button } from '../../components/ui/Button.js';
import { Heading } from '../../components/ui/Screen.js';
import type { Translate } from '../../store/config/translate.js';
import { useShell } from '../../store/hooks/context.js';
import type { GameResult, Status } from '../../store/types.js';
import { Editor, ScrollIntoView, Trial, type EditorMemory, type Level } from '../editor/index.js';
import { FRONT, propsOf, withoutCredits, type View, type ViewProps } from './views.js';

interface TakeoverProps<Name> extends ViewProps {
  view: Extract<View, { name: Name }>;
  /** The gallery's props that a game and the editor take too. */
  shared: Pick<
    SharedProps<string>,
    'theme' | 'muted' | 'storageKey' | 'messages' | 'className' | 'style' | 'onError'
  >;
  t: Translate;
}

/** A level that has been passed is played on its own leaderboard. */
export function Playing({
  client,
  go,
  view: { row, game },
  shared,
  t,
}: TakeoverProps<'playing'>): ReactNode {
  const last = useRef<Status>('ready');
  const { id, board, title } = row;
  const props: SharedProps<string> = {
    ...shared,
    ...(board ? { server: client.server, board } : propsOf(row)),
    ...{
      autoFocus: true,
      autoStart: false,
      slots: {
        title: (
          <Heading>
            <bdi>{title}</bdi>
          </Heading>
        ),
      },
    },
    messages: {
      ...shared.messages,
      'arcade.back': t('back'),
      'arkapong.mode.campaign': t('gallery.by', {
        name: row.name.replace(/[{}]/g, '') || t('anonymous'),
      }),
    },
    onStatusChange({ status }) {
      if (board && status === 'playing' && last.current !== 'paused') client.count(id, 'started');
      last.current = status;
    },
    onGameOver: ({ won }) => board && won && client.count(id, 'cleared'),
  };
  return (
    <WayBack.Provider value={() => go({ name: 'level', id })}>
      <GameRoot game={game} props={props} handleRef={null}>
        <ScrollIntoView />
      </GameRoot>
    </WayBack.Provider>
  );
}

export function Proving({
  go,
  view: { level, game, difficulty },
  shared,
  t,
}: TakeoverProps<'proving'>): ReactNode {
  const props = {
    ...{ ...shared, ...propsOf(level), difficulty },
    messages: { ...shared.messages, 'arcade.back': t('editor.back') },
    onGameOver: ({ won, replay }: GameResult) =>
      won && replay && go({ name: 'publish', level, replay }),
  };
  return <Trial game={game} props={props} onLeave={() => go({ name: 'editor' })} />;
}

function EditorButtons({
  go,
  t,
  levelNow,
}: Pick<TakeoverProps<'editor'>, 'go' | 't'> & { levelNow(): Level | undefined }): ReactNode {
  const { notify } = useShell();
  function publish(): void {
    const level = levelNow();
    if (level) go({ name: 'prove', level: withoutCredits(level) });
    else notify({ text: t('gallery.mendFirst'), color: 'orange', isUrgent: true });
  }
  return (
    <div className="akp-tools akp-gallery-bar">
      <Button onClick={() => go(FRONT)}>
        <span aria-hidden>‹</span>
        {t('gallery.back')}
      </Button>
      <Button onClick={publish}>{t('gallery.publish')}</Button>
    </div>
  );
}

export const Making = ({
  go,
  view,
  shared,
  t,
  memory,
}: TakeoverProps<'editor'> & { memory: EditorMemory }): ReactNode => (
  <Editor
    props={{ ...shared, hide: ['snippets'] }}
    memory={memory}
    copy={view.copy}
    renderActions={(levelNow) => <EditorButtons go={go} t={t} levelNow={levelNow} />}
  />
);
