/** The games that the suite runs against. A new game needs only its entry here. */

export interface Game {
  /** Its `data-game`, and the widget's `game`. */
  id: string;
  /** The package entry that exports its component, and the export's name. */
  entry: string;
  component: string;
  /** A way that the player can go from the start, and does not go unbidden. */
  way: 'up' | 'down' | 'left' | 'right';
  /** Reads from the engine's state a number that grows as the player goes that way. */
  position(state): number;
  /** Ticks at the start of a game before the player can move. */
  leadTicks?: number;
  /** One prop of its own, with a value that it must refuse. */
  badProp: object;
  /** Props that put the most on screen. */
  busyProps?: object;
  /** Whether R and Q act in play, and not only in dialogs. */
  quitsInPlay?: boolean;
}

export const GAMES: Game[] = [
  {
    id: 'arkapong',
    entry: 'arkapong',
    component: 'Arkapong',
    way: 'down',
    position: (state) => state.paddles.right.y,
    badProp: { columns: -3 },
    busyProps: { defaultOptions: { pointsBlocks: true, splitterBlock: true, muncher: true } },
    quitsInPlay: true,
  },
  {
    id: 'maze-chase',
    entry: 'arkapong/maze-chase',
    component: 'MazeChase',
    way: 'right',
    position: (state) => state.player.x,
    leadTicks: 90,
    badProp: { maze: '#P.#' },
  },
];

export const arrowOf = ({ way }: Game) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
