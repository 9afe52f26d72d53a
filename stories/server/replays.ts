import arkapong from '../../test/fixtures/replays/arkapong.classic.json';
import mazeChase from '../../test/fixtures/replays/maze-chase.classic.json';
import rollABall from '../../test/fixtures/replays/roll-a-ball.tour.json';

/** A short replay of each game. */
export const REPLAYS = {
  arkapong: arkapong.replay,
  'maze-chase': mazeChase.replay,
  'roll-a-ball': rollABall.replay,
};
