import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { BATS } from '../../src/components/games/maze-chase/characters.js';
import { useGameShell } from '../../src/components/ui/useGameShell.js';
import type { MazeChaseState } from '../../src/maze-chase.js';
import { useShellState } from '../../src/store/hooks/context.js';

/** Draws, over the maze, a line from each bat to the tile that it heads for. */
export function Targets() {
  const { frames, root } = useGameShell();
  const { chasers, tiles } = useStore(frames, (frame) => frame.state as MazeChaseState);
  const palette = useShellState((state) => state.palette);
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
            stroke={palette[BATS[role].color]}
            strokeWidth={0.1}
          />
        );
      })}
    </svg>,
    field,
  );
}
