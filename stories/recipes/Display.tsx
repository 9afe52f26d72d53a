import { useState } from 'react';
import { ArenaGrid, GameOverDialog, MazeChase, useGame, useGameState } from 'arkapong/maze-chase';
import 'arkapong/style.css';

const ACHIEVEMENTS: Record<string, string> = {
  dot: 'First spark',
  chaserCaught: 'Bat catcher',
  levelClear: 'Clean sweep',
};

function Figures() {
  const { score, level } = useGame(({ score, level }) => ({ score, level }));
  const dotsLeft = useGameState((state) => state.dotsLeft);
  return <p style={{ margin: 12 }}>{`Level ${level} · ${score} points · ${dotsLeft} to go`}</p>;
}

export default function Display() {
  const [earned, setEarned] = useState<string[]>([]);
  return (
    <MazeChase
      style={{ height: 520 }}
      onEvent={({ event }) => {
        const name = ACHIEVEMENTS[event.type];
        if (name) setEarned((names) => (names.includes(name) ? names : [...names, name]));
      }}
    >
      <Figures />
      <ArenaGrid />
      <GameOverDialog />
      <p
        role="status"
        style={{ margin: 12 }}
      >{`Achievements: ${earned.join(', ') || 'none yet'}`}</p>
    </MazeChase>
  );
}
