/** The list of games, each with what a test must know to play it. */
import { GAMES as LISTED } from '../src/games.ts';

export { ARCADE } from '../src/games.ts';

interface TestProfile {
  /** Its export from `arkapong/engine`, and the setup that uses most of its rules. */
  engine: string;
  fullSetup: object;
  /** Text that is found only in its code. */
  mark: string;
  /** Those of its modes that have rules of their own. */
  ownRules?: string[];
  /** The most that its first load may weigh, in gzipped bytes. */
  sizeLimit: number;
  /** A way that the player can go from the start, and does not go unbidden. */
  way: 'up' | 'down' | 'left' | 'right';
  /** Reads from the engine's state a number that grows as the player goes that way. */
  position(state): number;
  /** Whether its high scores are one table for all difficulties. */
  hasOneTable?: boolean;
  /** Whether a new game counts down before its first tick. */
  countsDown?: boolean;
  /** Ticks at the start of a game before the player can move. */
  leadTicks?: number;
  /** One prop of its own, with a value that it must refuse. */
  badProp: object;
  /** Props that put the most on screen. */
  busyProps?: object;
  /** The names in `sprites` that it draws, with `busyProps`. */
  sprites: string[];
  /** Whether R and Q act in play, and not only in dialogs. */
  quitsInPlay?: boolean;
  /** The title screen's leading button, unless it is New game. */
  startLabel?: string;
  /** Whether its arena takes the shape of any box, and has none of its own. */
  fillsBox?: boolean;
  /** What a finger steers on, unless it is the arena. */
  stick?: string;
  /** Reads the player's score from the engine's state, unless it is `score`. */
  score?(state): number;
  /** The key that leads toward a point, in a game where an idle player gets none. */
  keyToScore?(state): string;
  /** Props that undo any of `busyProps` that would keep a game out of the top 10. */
  rankedProps?: object;
}

const ALL_OPTIONS = Object.fromEntries(
  'aiPaddle curvedPaddles pointsBlocks growBlock shrinkBlock splitterBlock windBlock muncher'
    .split(' ')
    .map((name) => [name, true]),
);

const PROFILES: Record<string, TestProfile> = {
  arkapong: {
    engine: 'arkapong',
    fullSetup: { options: ALL_OPTIONS },
    ownRules: ['campaign', 'survival', 'versus', 'ascent'],
    mark: 'muncher',
    sizeLimit: 63_200,
    way: 'down',
    position: (state) => state.paddles.right.y,
    badProp: { columns: -3 },
    busyProps: { defaultOptions: { pointsBlocks: true, splitterBlock: true, muncher: true } },
    sprites: ['ball', 'block'],
    quitsInPlay: true,
  },
  'maze-chase': {
    engine: 'mazeChase',
    fullSetup: {},
    ownRules: ['rush', 'hunt'],
    mark: 'flanker',
    sizeLimit: 63_100,
    way: 'right',
    position: (state) => state.player.x,
    leadTicks: 90,
    sprites: ['player', 'chaser'],
    badProp: { maze: '#P.#' },
  },
  'roll-a-ball': {
    engine: 'rollABall',
    fullSetup: { players: 3 },
    ownRules: ['tour', 'party'],
    mark: 'webgl2',
    sizeLimit: 194_600,
    way: 'right',
    position: (state) => state.players[0].x,
    badProp: { defaultPlayers: 4 },
    busyProps: { defaultPlayers: 3 },
    sprites: ['ball', 'cube'],
    countsDown: true,
    hasOneTable: true,
    startLabel: 'Start',
    fillsBox: true,
    stick: '.akp-stick',
    score: (state) => state.players[0].score,
    keyToScore({ players: [{ x, z, vx, vz }], cubes }) {
      // From where the ball would coast to, so that it stops short of the wall.
      const [[dx, dz]] = cubes
        .map((cube) => [cube.x - x - vx / 3, cube.z - z - vz / 3])
        .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
      if (Math.abs(dx) > Math.abs(dz)) return dx < 0 ? 'ArrowLeft' : 'ArrowRight';
      return dz < 0 ? 'ArrowUp' : 'ArrowDown';
    },
    rankedProps: { defaultPlayers: 1 },
  },
};

export const GAMES = LISTED.map((game) => {
  if (!PROFILES[game.id]) throw new Error(`Add a profile for ${game.id} to test/games.ts.`);
  return { ...game, ...PROFILES[game.id] };
});

export const arrowOf = ({ way }: TestProfile) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
