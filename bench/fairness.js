/** The server's checks and the rules, in one module, for the measures `fairness` and `checks`. */
export { canonical } from '../server/src/fairness/canonical.ts';
export { COPY_THRESHOLDS, KEPT_TURNS, similarity } from '../server/src/fairness/copy.ts';
export { inspect } from '../server/src/fairness/inspect.ts';
export { packTurns, turnsOf, unpackTurns } from '../server/src/fairness/turns.ts';
export { CATALOG } from '../src/catalog.ts';
export { Recording } from '../src/game/replay/recording.ts';
export { steerInYard } from '../src/game/roll-a-ball/yards/autopilot.ts';
export { deflate } from '../src/game/replay/compress.ts';
export { encodeReplay } from '../src/game/replay/encode.ts';
