import { MazeChase, type MazeChaseInput, type MazeChaseState } from 'arkapong/maze-chase';
import 'arkapong/style.css';

const TURNS = ['left', 'up', 'right', 'down'] as const;

/** Tries another way every second. */
const wander = ({ tick }: MazeChaseState): MazeChaseInput => ({
  turn: TURNS[Math.floor(tick / 60) % TURNS.length],
});

export default function App() {
  return <MazeChase autoStart controller={wander} />;
}
