import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { Arkapong, type ArkapongHandle, type Theme } from '../src/index.js';
import { ChoiceRow } from './ChoiceRow.js';
import { GAMES, LIVELY, PRESETS, type Choices, type GameId } from './choices.js';
import { Embed } from './Embed.js';

const OTHER_GAMES = {
  'maze-chase': lazy(async () => ({ default: (await import('../src/maze-chase.js')).MazeChase })),
  'roll-a-ball': lazy(async () => ({ default: (await import('../src/roll-a-ball.js')).RollABall })),
  arcade: lazy(async () => ({ default: (await import('../src/arcade.js')).Arcade })),
};

const query = new URLSearchParams(location.search);
const game = (Object.keys(GAMES).find((id) => id === query.get('game')) ?? 'arkapong') as GameId;
const seed = query.has('seed') ? Number(query.get('seed')) : undefined;

export function Demo(): ReactNode {
  const arkapong = useRef<ArkapongHandle>(null);
  const [choices, setChoices] = useState<Choices>({
    game,
    theme: (query.get('theme') ?? 'dark') as Theme,
    difficulty: 'normal',
    options: LIVELY,
  });
  const change = (changes: Partial<Choices>): void => setChoices((old) => ({ ...old, ...changes }));
  const shared = { autoFocus: true, seed, theme: choices.theme, difficulty: choices.difficulty };
  const OtherGame = game !== 'arkapong' && OTHER_GAMES[game];

  function playPreset(name: string): void {
    arkapong.current?.setOptions(PRESETS[name] ?? {});
    arkapong.current?.restart();
    arkapong.current?.focus();
  }

  return (
    <main>
      <title>{GAMES[game].title}</title>
      <header>
        <h1>Arkapong</h1>
        <nav className="choices">
          {Object.entries(GAMES).map(([id, { title }]) => (
            <a key={id} href={`?game=${id}`} aria-current={id === game ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      {OtherGame ? (
        <Suspense fallback={<div className="loading" />}>
          <OtherGame {...shared} />
        </Suspense>
      ) : (
        <>
          <Arkapong
            {...shared}
            ref={arkapong}
            defaultOptions={LIVELY}
            onOptionsChange={({ options }) => change({ options })}
          />
          <ChoiceRow
            label="Presets"
            choices={Object.keys(PRESETS)}
            isChosen={(name) => shallow(choices.options, PRESETS[name])}
            onChoose={playPreset}
          />
        </>
      )}
      <Embed choices={choices} onChange={change} />
    </main>
  );
}
