import { createRoot } from 'react-dom/client';
import peer from 'react-pacman';

const Maze = peer.default ?? peer;

export function start(stage) {
  // Its board is 28 by 36 tiles, so 336 by 432 pixels.
  createRoot(stage).render(<Maze gridSize={12} />);
}
