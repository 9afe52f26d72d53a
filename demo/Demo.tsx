import { Suspense, useMemo, useState, type ReactNode } from 'react';
import { peek } from '../src/game/replay/envelope.js';
import { ARCADE } from '../src/games.js';
import { choicesIn, linkTo, pageOf, PAGES, type Choices } from './choices.js';
import { Embed } from './Embed.js';
import { Frame } from './Frame.js';
import { Preview } from './previews.js';
import { useLinkedReplay } from './useLinkedReplay.js';

const query = new URLSearchParams(location.search);
const seed = query.has('seed') ? Number(query.get('seed')) : undefined;

export function Demo(): ReactNode {
  const [choices, setChoices] = useState(() => choicesIn(query));
  const change = (changes: Partial<Choices>): void => setChoices((old) => ({ ...old, ...changes }));
  const replay = useLinkedReplay();
  const replayGame = useMemo(() => replay && peek(replay)?.game, [replay]);
  const { theme, difficulty } = choices;
  // The arcade finds a replay's game by itself.
  const game = replayGame && choices.game !== ARCADE.id ? pageOf(replayGame).id : choices.game;

  /** Once the visitor plays, a reload should lead to their game and not to the replay. */
  function onStatusChange({ status }: { status: string }): void {
    if (!replay || status !== 'playing') return;
    history.replaceState(null, '', linkTo(game, choices));
    change({ game });
  }

  return (
    <main>
      <title>{pageOf(game).title}</title>
      <header>
        <h1>Arkapong</h1>
        <nav className="choices">
          {PAGES.map(({ id, title }) => (
            <a key={id} href={linkTo(id, choices)} aria-current={id === game ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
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
              onStatusChange,
              shareUrl: `?game=${game}`,
            }}
            choices={{ ...choices, game }}
            onChange={change}
          />
        </Suspense>
      </Frame>
      <Embed choices={{ ...choices, game }} onChange={change} />
    </main>
  );
}
