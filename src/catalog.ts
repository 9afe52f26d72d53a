import { arkapong } from './game/arkapong/rules.js';
import type { GameRules } from './game/core/gameRules.js';
import { mazeChase } from './game/maze-chase/rules.js';
import { catalogOf, type Catalog } from './game/replay/catalog.js';
import { rollABall } from './game/roll-a-ball/rules.js';

export const BUILT_IN_RULES: readonly GameRules[] = [arkapong, mazeChase, rollABall];

/** The rules of every built-in game and mode, for `arkapong/replay` and the server. */
export const CATALOG: Catalog = /* @__PURE__ */ catalogOf(BUILT_IN_RULES);
