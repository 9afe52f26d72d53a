import { ArenaGrid, GameOverDialog, InfoPanel, MazeChase } from 'arkapong/maze-chase';
import 'arkapong/style.css';

export default function App() {
  return (
    <MazeChase>
      <ArenaGrid />
      <InfoPanel />
      <GameOverDialog />
    </MazeChase>
  );
}
