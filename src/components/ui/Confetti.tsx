import type { ReactNode } from 'react';
import type { ColorName } from '../../devices/palette.js';

const COLORS: ColorName[] = ['yellow', 'accent', 'red', 'blue', 'green', 'violet'];
const PIECES_PER_COLOR = 9;
/** Steps that scatter points evenly, with no pattern that the eye picks out. */
const SCATTER = { x: 75.49, y: 56.98, turn: 47 };

function Piece({ index }: { index: number }): ReactNode {
  const [x, y] = [(index * SCATTER.x) % 100, (index * SCATTER.y) % 100];
  return (
    <svg x={`${x}%`} y={`${y}%`}>
      <path
        d={index % 2 ? 'M-4-2h8v4h-8z' : 'M0-4l4 7h-8z'}
        transform={`rotate(${index * SCATTER.turn})`}
      />
    </svg>
  );
}

/** Paper that is thrown from the middle, and falls. Under reduced motion it hangs still. */
export function Confetti(): ReactNode {
  return COLORS.map((color, layer) => (
    <svg key={color} className="akp-confetti" data-akp-color={color} aria-hidden>
      {Array.from({ length: PIECES_PER_COLOR }, (_, piece) => (
        <Piece key={piece} index={layer * PIECES_PER_COLOR + piece} />
      ))}
    </svg>
  ));
}
