import { useState } from 'react';
import { Arcade, type ArcadeProps } from 'arkapong/arcade';
import 'arkapong/style.css';

export default function App() {
  const [game, setGame] = useState<ArcadeProps['game']>('maze-chase');
  return (
    <>
      <p style={{ display: 'flex', alignItems: 'center', gap: 8 }}>
        <button onClick={() => setGame('arkapong')}>Show Arkapong</button>
        <output>On show: {game ?? 'the picker'}</output>
      </p>
      <Arcade game={game} onGameChange={({ game }) => setGame(game)} />
    </>
  );
}
