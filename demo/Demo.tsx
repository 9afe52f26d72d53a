import { useRef, useState, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { Arkapong, type ArkapongHandle, type ArkapongOptions, type Theme } from '../src/index.js';
import { MazeChase } from '../src/maze-chase.js';
import { RollABall } from '../src/roll-a-ball.js';
import { LIVELY, PRESETS } from './presets.js';

const query = new URLSearchParams(location.search);

export function Demo(): ReactNode {
  const game = useRef<ArkapongHandle>(null);
  const [options, setOptions] = useState(LIVELY);

  function play(preset: ArkapongOptions): void {
    game.current?.setOptions(preset);
    game.current?.restart();
    game.current?.focus();
  }

  return (
    <main>
      <header>
        <h1>Arkapong</h1>
        <div className="choices" role="group" aria-label="Presets">
          {Object.entries(PRESETS).map(([name, preset]) => (
            <button key={name} aria-pressed={shallow(options, preset)} onClick={() => play(preset)}>
              {name}
            </button>
          ))}
        </div>
      </header>
      {query.get('game') === 'maze-chase' && (
        <MazeChase autoFocus theme={(query.get('theme') as Theme | null) ?? undefined} />
      )}
      {query.get('game') === 'roll-a-ball' && (
        <RollABall
          autoFocus
          seed={4}
          defaultPlayers={3}
          theme={(query.get('theme') as Theme | null) ?? undefined}
        />
      )}
      {!query.has('game') && (
        <Arkapong
          ref={game}
          autoFocus
          seed={query.has('seed') ? Number(query.get('seed')) : undefined}
          theme={(query.get('theme') as Theme | null) ?? undefined}
          defaultOptions={LIVELY}
          onOptionsChange={(change) => setOptions(change.options)}
        />
      )}
    </main>
  );
}
