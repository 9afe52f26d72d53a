import { Suspense, useState, type ReactNode } from 'react';
import { choicesIn, linkTo, pageOf, PAGES, type Choices } from './choices.js';
import { Embed } from './Embed.js';
import { Frame } from './Frame.js';
import { Preview } from './previews.js';

const query = new URLSearchParams(location.search);
const seed = query.has('seed') ? Number(query.get('seed')) : undefined;

export function Demo(): ReactNode {
  const [choices, setChoices] = useState(() => choicesIn(query));
  const change = (changes: Partial<Choices>): void => setChoices((old) => ({ ...old, ...changes }));
  const { game, theme, difficulty } = choices;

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
            shared={{ autoFocus: true, seed, theme, difficulty }}
            choices={choices}
            onChange={change}
          />
        </Suspense>
      </Frame>
      <Embed choices={choices} onChange={change} />
    </main>
  );
}
