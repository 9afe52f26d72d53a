import { Suspense, useState, type ReactNode } from 'react';
import { choicesIn, GAMES, linkTo, type Choices } from './choices.js';
import { Embed } from './Embed.js';
import { SHOWS } from './shows.js';

const query = new URLSearchParams(location.search);
const seed = query.has('seed') ? Number(query.get('seed')) : undefined;

export function Demo(): ReactNode {
  const [choices, setChoices] = useState(() => choicesIn(query));
  const change = (changes: Partial<Choices>): void => setChoices((old) => ({ ...old, ...changes }));
  const { game, theme, difficulty } = choices;
  const Show = SHOWS[game];

  return (
    <main>
      <title>{GAMES[game].title}</title>
      <header>
        <h1>Arkapong</h1>
        <nav className="choices">
          {Object.entries(GAMES).map(([id, { title }]) => (
            <a key={id} href={linkTo(id, choices)} aria-current={id === game ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <div>
        <Suspense fallback={<div className="loading" />}>
          <Show
            shared={{ autoFocus: true, seed, theme, difficulty }}
            choices={choices}
            onChange={change}
          />
        </Suspense>
      </div>
      <Embed choices={choices} onChange={change} />
    </main>
  );
}
