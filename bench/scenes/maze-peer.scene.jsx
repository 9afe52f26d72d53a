import { createRoot } from 'react-dom/client';
import peer from 'react-pacman';

const Maze = peer.default ?? peer;

export function start(stage) {
  // Its board is 26 by 29 tiles, so about 520 by 580 pixels.
  createRoot(stage).render(<Maze gridSize={20} />);
}
