import type { Engines } from '../core/engine.js';
import { classic, type RollABallEngineTypes } from './classic.js';
import { party } from './party/index.js';
import { tour } from './tour/index.js';

export const engines = { classic, tour, party } satisfies Engines<RollABallEngineTypes>;
