import { engines as arkapong } from './game/arkapong/index.js';
import { engine as mazeChase } from './game/maze-chase/index.js';
import type { Catalog } from './game/replay/verify.js';
import { engines as rollABall } from './game/roll-a-ball/index.js';

/** The rules of every game and mode, for `arkapong/replay` and the server. */
export const CATALOG: Catalog = {
  arkapong,
  'maze-chase': { classic: mazeChase },
  'roll-a-ball': rollABall,
};
