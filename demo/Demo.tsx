import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react';
import { peek } from '../src/game/replay/envelope.js';
import { ARCADE } from '../src/games.js';
import { gameOfRoom, linkToRoom } from '../src/online/rooms/code.js';
import { choicesIn, linkTo, pageOf, PAGES, type Choices } from './choices.js';
import { Embed } from './Embed.js';
import { Frame } from './Frame.js';
import { Preview } from './previews.js';
import { useHash } from './useHash.js';

const query = new URLSearchParams(location.search);
const seed = query.has('seed') ? Number(query.get('seed')) : undefined;
const server: string | undefined = import.meta.env.ARKAPONG_SERVER;

const LevelEditor = lazy(async () => ({ default: (await import('../src/editor.js')).LevelEditor }));

export function Demo(): ReactNode {
  const [choices, setChoices] = useState(() => choicesIn(query));
  const change = (changes: Partial<Choices>): void => setChoices((old) => ({ ...old, ...changes }));
  const hash = useHash();
  const replay = hash.startsWith('#replay=') ? hash : undefined;
  const room = server && /^#room=/i.test(hash) ? hash : undefined;
  const isEditing = !replay && (query.has('editor') || hash.startsWith('#level='));
  const linkedGame = useMemo(
    () => (replay && peek(replay)?.game) ?? (room && gameOfRoom(room)),
    [replay, room],
  );
  const { theme, difficulty } = choices;
  // The arcade finds a link's game by itself.
  const game = linkedGame && choices.game !== ARCADE.id ? pageOf(linkedGame).id : choices.game;

  /** Once the visitor plays, a reload should lead to their game and not to the replay. */
  function onStatusChange({ status }: { status: string }): void {
    if (!replay || status !== 'playing') return;
    history.replaceState(null, '', linkTo(game, choices));
    change({ game });
  }

  /** The address is the invitation, and leads back to the room after a reload. */
  function onRoomChange({ room: code }: { room: string | null }): void {
    const page = linkTo(game, choices);
    history.replaceState(null, '', code ? linkToRoom(page, code) : page);
    change({ game });
  }

  return (
    <main>
      <title>{isEditing ? 'Level editor' : pageOf(game).title}</title>
      <header>
        <h1>Arkapong</h1>
        <div className="choices tools">
          <a href="?editor" aria-current={isEditing ? 'page' : undefined}>
            Level editor
          </a>
        </div>
        <nav className="choices">
          {PAGES.map(({ id, title }) => (
            <a
              key={id}
              href={linkTo(id, choices)}
              aria-current={id === game && !isEditing ? 'page' : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
      </header>
      {isEditing ? (
        <Suspense fallback={<div className="loading" />}>
          <LevelEditor className="wide" theme={theme} link={hash} shareUrl="?editor" />
        </Suspense>
      ) : (
        <>
          <Frame>
            <Suspense fallback={<div className="loading" />}>
              <Preview
                shared={{
                  autoFocus: true,
                  seed,
                  theme,
                  difficulty,
                  modes: 'all',
                  replay,
                  server,
                  room,
                  onRoomChange,
                  onStatusChange,
                  shareUrl: `?game=${game}`,
                }}
                choices={{ ...choices, game }}
                onChange={change}
              />
            </Suspense>
          </Frame>
          <Embed choices={{ ...choices, game }} onChange={change} />
        </>
      )}
    </main>
  );
}
