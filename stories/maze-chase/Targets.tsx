import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { BATS } from '../../src/components/maze-chase/cast.js';
import type { MazeChaseState } from '../../src/maze-chase.js';
import { useSession } from '../../src/store/context.js';
import { usePlay } from '../../src/store/usePlay.js';

/** Draws, over the maze, a line from each bat to the tile that it heads for. */
export function Targets() {
  const { store, root } = useSession();
  const { chasers, tiles } = useStore(store, (play) => play.frame.state as MazeChaseState);
  const palette = usePlay((play) => play.palette);
  const field = root.current?.querySelector('.akp-field');
  if (!field || !palette) return null;

  return createPortal(
    // Paths alone, as the game's reset undoes the attributes of any other shape.
    <svg
      className="akp-canvas"
      viewBox={`0 0 ${tiles[0]?.length} ${tiles.length}`}
      style={{ overflow: 'visible' }}
    >
      {chasers.map(({ role, x, y, target }, index) => {
        // Of different sizes, as several bats may want one tile.
        const radius = 0.45 + 0.15 * index;
        const ring = `m0 ${-radius}a${radius} ${radius} 0 1 0 .01 0`;
        return (
          <path
            key={role}
            data-target={role}
            d={`M${x} ${y}L${target.x} ${target.y}${ring}`}
            fill="none"
            stroke={palette[BATS[role].hue]}
            strokeWidth={0.1}
          />
        );
      })}
    </svg>,
    field,
  );
}
