const ALL_OPTIONS = Object.fromEntries(
  'aiPaddle curvedPaddles pointsBlocks growBlock shrinkBlock splitterBlock windBlock muncher'
    .split(' ')
    .map((name) => [name, true]),
);

/**
 * A line for each export of `arkapong/engine`: its `game` attribute, the `setup` that uses most of
 * its rules, and an arrow `key` that makes the state's number at `lowers` smaller.
 */
// prettier-ignore
export const GAMES = {
  arkapong: { game: 'arkapong', setup: { options: ALL_OPTIONS }, key: 'ArrowUp', lowers: 'paddles.right.y' },
  mazeChase: { game: 'maze-chase', setup: {}, key: 'ArrowLeft', lowers: 'player.x' },
  rollABall: { game: 'roll-a-ball', setup: { players: 3 }, key: 'ArrowLeft', lowers: 'players.0.x' },
};
