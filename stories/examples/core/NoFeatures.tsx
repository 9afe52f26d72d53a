import { Game } from 'arkapong/core';
import { mazeChaseGame } from 'arkapong/maze-chase';
import 'arkapong/style.css';

export default function App() {
  return <Game game={mazeChaseGame} />;
}
